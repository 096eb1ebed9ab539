package importer

import (
	"context"
	"errors"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/importer/writer"
	"tanda/backend/shop"
)

// Preview is what importing a file would do. While it has a Question, it has no counts or rows.
type Preview struct {
	File      string         `json:"file"`
	Sheets    []SheetChoice  `json:"sheets"`
	HeaderRow int            `json:"header_row"` // of the first sheet taken; 0 if it has no header
	Columns   []ColumnChoice `json:"columns"`    // of all the sheets taken, each header once
	Encoding  string         `json:"encoding"`   // empty for a workbook
	Question  *Question      `json:"question,omitempty"`
	// Continues says that the file is that of the unfinished import, which goes on as it began, whatever the options.
	// Counts are then those of the whole import, and the rows are those still to come.
	Continues bool `json:"continues"`

	Summary Summary        `json:"summary"`
	Doubts  []Doubt        `json:"doubts"`
	Filters []FilterChoice `json:"filters"`

	Kind        shop.Kind        `json:"kind"`
	DateOrder   shop.DateOrder   `json:"date_order"` // empty if no date depends on it
	FillDates   bool             `json:"fill_dates"` // a row with no date has that of the row above
	DecimalMark shop.DecimalMark `json:"decimal_mark"`
	Rows        shop.RowKind     `json:"rows"`
	Amounts     shop.AmountKind  `json:"amounts"`
	Source      string           `json:"source"`
	KnownSource bool             `json:"known_source"`

	Counts      shop.Counts       `json:"counts"`
	Redacted    int               `json:"redacted"` // rows whose comment lost a phone, an address or a name
	SumCents    int64             `json:"sum_cents"`
	StatedCents shop.Maybe[int64] `json:"stated_cents"`
	Absent      int               `json:"absent"`
	Reread      int               `json:"reread"` // stored lines that came from these rows under another reading, and are replaced
	// Examples are the first rows of each outcome, and the first with a redaction, in the file's order.
	Examples []shop.RowReport `json:"examples"`
	// Listed are the rows behind Counts, up to a thousand of each outcome.
	Listed []shop.RowReport `json:"listed"`
	// Lost are the stored lines that their orders would lose, up to a thousand.
	Lost []shop.Values `json:"lost"`
	// AbsentRows are the stored rows behind Absent, up to a thousand.
	AbsentRows []shop.Values `json:"absent_rows"`
}

// Question is an ambiguity that stops the import until Options answer it.
type Question struct {
	Code  shop.Code  `json:"code"`
	Facts shop.Facts `json:"facts"` // her own values, as the example
	Err   error      `json:"-"`     // as an import would fail
}

// questions are the failures that an option can answer.
var questions = []shop.Code{shop.AmbiguousDates, shop.AmbiguousAmounts, shop.ColumnsNeeded, shop.IDsReused, shop.YearNeeded}

const (
	listedPerOutcome   = 1000
	examplesPerOutcome = 5
	examplesPerColumn  = 3
)

// Preview does all that Import would, but commits nothing.
func (im *Importer) Preview(ctx context.Context, in input.Input, options Options) (Preview, error) {
	snapshot, err := in.Open(ctx)
	if err != nil {
		return Preview{}, err
	}
	defer snapshot.Close()
	unfinished, continues, err := im.unfinishedFor(ctx, snapshot)
	if err != nil {
		return Preview{}, err
	}
	if continues {
		return im.previewRest(ctx, snapshot, unfinished, options.Password)
	}
	ready, doubts, err := im.examine(ctx, snapshot, options)
	if asked, ok := errors.AsType[*shop.Error](err); ok && slices.Contains(questions, asked.Code) {
		preview := ready.preview()
		preview.Question = &Question{Code: asked.Code, Facts: asked.Facts, Err: err}
		return preview, nil
	}
	if err == nil {
		err = im.tryOffers(ctx, ready, doubts)
	}
	if err != nil {
		return Preview{Doubts: doubts}, err
	}
	preview := ready.preview()
	preview.Summary, preview.Doubts = ready.summary(), doubts
	return im.dryRun(ctx, preview, im.newJob(ctx, ready, ready.newRecord(options.ChunkRows)))
}

// previewRest shows an unfinished import as it began, since that is how it will go on.
func (im *Importer) previewRest(ctx context.Context, snapshot input.Snapshot, unfinished shop.Import, password string) (Preview, error) {
	ready, err := im.loadPrepared(ctx, snapshot, unfinished, password)
	if err != nil {
		return Preview{}, err
	}
	headerRows := map[int]int{}
	for _, layout := range ready.stream.Reading.Layouts {
		headerRows[layout.Sheet] = layout.HeaderRow
	}
	for i, tab := range ready.stream.Book.Sheets {
		table, err := columns.Peek(tab, headerRows[i], nil)
		if err != nil {
			return Preview{}, input.ChangedOr(snapshot, err)
		}
		ready.tables = append(ready.tables, table)
	}
	preview := ready.preview()
	preview.Continues = true
	return im.dryRun(ctx, preview, im.newJob(ctx, ready, unfinished))
}

// dryRun adds to the preview what a job would do.
func (im *Importer) dryRun(ctx context.Context, preview Preview, job *writer.Job) (Preview, error) {
	seen := map[shop.Outcome]int{}
	record, err := job.DryRun(ctx, func(r *parse.Row, report shop.RowReport) {
		if r.Redacted {
			preview.Redacted++
		}
		seen[report.Outcome]++
		if seen[report.Outcome] <= examplesPerOutcome || r.Redacted && preview.Redacted <= examplesPerColumn {
			preview.Examples = append(preview.Examples, report)
		}
		if seen[report.Outcome] <= listedPerOutcome {
			preview.Listed = append(preview.Listed, report)
		}
	})
	if err != nil {
		return Preview{}, err
	}
	preview.Counts, preview.SumCents, preview.StatedCents = record.Counts, record.SumCents, record.StatedCents
	preview.Absent, preview.AbsentRows, err = im.absentRows(ctx, job.Plan)
	if err != nil {
		return Preview{}, err
	}
	preview.Lost, err = im.valuesOf(ctx, job.Plan.Lost[:min(len(job.Plan.Lost), listedPerOutcome)])
	return preview, err
}

func (im *Importer) valuesOf(ctx context.Context, lost []planner.LostLine) ([]shop.Values, error) {
	orders, wanted := make([]int64, len(lost)), map[int64]bool{}
	for i, line := range lost {
		orders[i], wanted[int64(line.Line)] = int64(line.Order), true
	}
	lines, err := im.db.Lines().OfOrders(ctx, orders)
	var values []shop.Values
	for _, line := range lines {
		if wanted[line.ID] {
			values = append(values, line.Values)
		}
	}
	return values, err
}
