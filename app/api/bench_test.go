package api

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/labeler"
	"tanda/backend/sample"
	"tanda/backend/shop"
)

// regularsPhone is that of a customer of the sample with many orders.
const regularsPhone = "55 0000 7919"

// question is a call that a screen makes, with how long it took in each situation.
type question struct {
	route, note string
	request     any

	first, again, corrected, added, importing []time.Duration
}

func screenQuestions() []*question {
	firstImport, top := ImportID{1}, Page{Limit: 100}
	middle, search := Page{Offset: *benchRows / 8, Limit: 100}, insights.Filter{Search: "llego tarde"}
	questions := []*question{
		{route: "app/state"},
		{route: "results/choices"},
		{route: "results/overview"},
		{route: "results/overview", note: "product", request: insights.Filter{Product: sample.TroubledProduct}},
		{route: "results/overview", note: "search", request: search},
		{route: "results/when"},
		{route: "results/customers"},
		{route: "results/places"},
		{route: "results/comments", request: CommentsRequest{Page: middle}},
		{route: "results/comments", note: "search", request: CommentsRequest{search, top}},
		{route: "results/comments", note: "review", request: CommentsRequest{insights.Filter{Review: true}, top}},
		{route: "claude/estimate"},
		{route: "claude/estimate", note: "trial", request: labeler.Scope{Limit: 100}},
		{route: "claude/outgoing", request: OutgoingRequest{Page: middle}},
		{route: "import/rows", request: RowsRequest{firstImport, middle, shop.Added}},
		{route: "import/absent", request: AbsentRequest{firstImport, top}},
		{route: "customers/find", request: keeping.Person{Phone: regularsPhone}},
	}
	for route := range strings.FieldsSeq(`claude/status corrections/agreement export/months repeats/view history/list history/next-undo
		app/revision alerts/open import/progress topics/get budget/get prices/get key/status watch/status`) {
		questions = append(questions, &question{route: route})
	}
	return questions
}

// BenchmarkScreens prints a table in Markdown of the milliseconds that each call takes. The calls are made in turn, so the first
// that needs the snapshot pays for it. BenchmarkWaits times each alone.
func BenchmarkScreens(b *testing.B) {
	kept, folder := copyLargeShop(b)
	start := time.Now()
	app, questions := openApp(b, Config{Folder: folder}), screenQuestions()
	b.ReportMetric(float64(time.Since(start).Milliseconds()), "ms/open")
	for _, q := range questions {
		q.first = app.timed(q, 1)
		q.again = app.timed(q, 5)
	}
	call[CorrectionUndo](app, "corrections/correct", shop.Correction{Line: app.newestComment(1), Label: praise})
	for _, q := range questions {
		q.corrected = app.timed(q, 1)
	}
	app.addFewRows(0)
	for _, q := range questions {
		q.added = app.timed(q, 1)
	}
	app.startImporting(filepath.Join(kept, "otra.csv"))
	for app.storingChunks() {
		for _, q := range questions {
			if took := app.timed(q, 1); app.storingChunks() {
				q.importing = append(q.importing, took...)
			}
		}
	}
	if len(questions[len(questions)-1].importing) == 0 {
		b.Fatal("the import ended before each call was made: give more -rows")
	}

	fmt.Println("| Call | First | Again | After a correction | After a few rows | During an import |\n|---|--:|--:|--:|--:|--:|")
	for _, q := range questions {
		fmt.Printf("| %-24s | %5d | %4d | %4d | %4d | %4d |\n",
			q.route+" "+q.note, median(q.first), median(q.again), median(q.corrected), median(q.added), median(q.importing))
	}
}

func median(times []time.Duration) int64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Milliseconds()
}

func (p page) timed(q *question, times int) (took []time.Duration) {
	if q.request == nil {
		q.request = None{}
	}
	for range times {
		start := time.Now()
		call[any](p, q.route, q.request)
		took = append(took, time.Since(start))
	}
	return took
}

// startImporting returns once the first chunk is stored.
func (p page) startImporting(path string) {
	p.Offer(path)
	progress := call[ImportProgress](p, "import/start", ImportRequest{p.state().Files[0].ID, importer.Options{Source: "Otra"}})
	for progress.Import == nil || progress.Import.Rows == 0 {
		if !progress.Running {
			p.t.Fatal(progress.Failure)
		}
		time.Sleep(10 * time.Millisecond)
		progress = call[ImportProgress](p, "import/progress", None{})
	}
}

func (p page) storingChunks() bool {
	progress := call[ImportProgress](p, "import/progress", None{})
	return progress.Running && progress.Import.State != shop.ImportDone
}

var praise = shop.Label{Topic: shop.TopicOther, Tone: shop.Positive}

func (p page) newestComment(offset int) (line int64) {
	return call[insights.CommentPage](p, "results/comments", CommentsRequest{Page: Page{Offset: offset, Limit: 1}}).Comments[0].Line
}
