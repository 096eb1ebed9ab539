package sample_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tanda/backend/privacy"
	"tanda/backend/sample"
)

var demo = slices.Collect(sample.Demo(time.Date(2026, time.July, 19, 23, 0, 0, 0, time.Local)).Orders())

// count is the number of the demo's orders that pass every test.
func count(tests ...func(sample.Order) bool) float64 {
	n := 0.0
	for _, o := range demo {
		if !slices.ContainsFunc(tests, func(passes func(sample.Order) bool) bool { return !passes(o) }) {
			n++
		}
	}
	return n
}

func TestDemoFillsTwoWholeYears(t *testing.T) {
	first, last := demo[0].At.Format(time.DateOnly), demo[len(demo)-1].At.Format(time.DateOnly)
	if len(demo) != 11_232 || first != "2024-07-01" || last != "2026-06-30" {
		t.Errorf("%d orders from %s to %s", len(demo), first, last)
	}
	if !slices.IsSortedFunc(demo, func(a, b sample.Order) int { return a.At.Compare(b.At) }) {
		t.Error("the orders are not oldest first")
	}
}

func TestDemoIsBelievable(t *testing.T) {
	hasher := privacy.NewKey().Hasher()
	unassignable := regexp.MustCompile(`55\)?[ -]?0000[ -]?\d{4}$`)
	customers, comments, labels, products := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, o := range demo {
		if o.Phone != "" && (!unassignable.MatchString(o.Phone) || !privacy.IsPhone(o.Phone)) {
			t.Fatalf("phone %q", o.Phone)
		}
		if o.Product == "Rosca de Reyes" && o.At.Month() != time.January {
			t.Fatalf("a rosca on %s", o.At)
		}
		stored := privacy.Redact(o.Comment)
		if strings.ContainsAny(stored, "{|}@") || strings.Contains(stored, "0000") || strings.Contains(stored, " de el ") {
			t.Fatalf("comment %q", stored)
		}
		customers[hasher.Customer(o.Phone)], comments[stored], products[o.Product] = true, true, true
		labels[o.Topic], labels[o.Tone] = true, true
	}
	delete(labels, "")
	for _, c := range []struct {
		what           string
		got, low, high int
	}{
		{"customers", len(customers), 3500, 4500},
		{"distinct comments", len(comments), 5000, 6800},
		{"comments", int(count(func(o sample.Order) bool { return o.Comment != "" })), 6700, 7200},
		{"products", len(products), 16, 16},
		{"topics and tones", len(labels), 10, 10},
	} {
		t.Logf("%d %s", c.got, c.what)
		if c.got < c.low || c.got > c.high {
			t.Errorf("want %d to %d %s", c.low, c.high, c.what)
		}
	}
}

func TestCommentsAgreeWithTheirProduct(t *testing.T) {
	for _, want := range []string{
		"Las conchas estaban deliciosas.", "El pastel de tres leches estaba seco.", "Bajó mucho la calidad del pastel", "La hogaza les quedó riquísima.", "Nos encantaron los bolillos.",
	} {
		if count(func(o sample.Order) bool { return strings.Contains(o.Comment, strings.TrimSuffix(want, ".")) }) == 0 {
			t.Errorf("nobody says %q", want)
		}
	}
}

func TestStoriesStandOut(t *testing.T) {
	for topic, inStory := range map[string]func(sample.Order) bool{
		"entrega":  func(o sample.Order) bool { return o.At.Format(time.DateOnly) >= "2026-05" },
		"producto": func(o sample.Order) bool { return o.Product == sample.TroubledProduct },
	} {
		complains := func(o sample.Order) bool { return o.Topic == topic && o.Tone == "negativo" }
		inside := count(inStory, complains) / count(inStory)
		outside := (count(complains) - count(inStory, complains)) / (count() - count(inStory))
		if inside < 4*outside {
			t.Errorf("complaints of %s: %.3f of orders in the story, %.3f outside", topic, inside, outside)
		}
	}
}

func TestOneRecentCommentIsUrgent(t *testing.T) {
	urgent := func(o sample.Order) bool { return o.Topic == "limpieza" }
	if count(urgent) != 1 || count(urgent, func(o sample.Order) bool { return o.At.Format(time.DateOnly) >= "2026-06-23" }) != 1 {
		t.Error("want one urgent comment, in the last week")
	}
}

func TestCrushedOrdersFallAfterTheFix(t *testing.T) {
	_, date, _ := sample.Demo(time.Date(2026, time.July, 19, 0, 0, 0, 0, time.UTC)).Fix()
	after := func(o sample.Order) bool { return o.At.Format(time.DateOnly) >= date }
	crushed := func(o sample.Order) bool { return strings.Contains(o.Comment, "aplastad") }
	since, before := count(after, crushed)/count(after), (count(crushed)-count(after, crushed))/(count()-count(after))
	if before < 3*since || before == 0 {
		t.Errorf("crushed: %.4f of orders before %s, %.4f since", before, date, since)
	}
}

func TestSeedDecidesTheSheet(t *testing.T) {
	orders := func(seed uint64) []sample.Order { return slices.Collect(sample.Bakery{Rows: 200, Seed: seed}.Orders()) }
	first := orders(1)
	if !slices.Equal(first, orders(1)) || slices.Equal(first, orders(2)) {
		t.Error("want the same orders for a seed, and others for another")
	}
}

func TestBenchmarkOptions(t *testing.T) {
	for _, rows := range []int{0, 1, 2, 30, 4000} {
		var ids []string
		uses := map[string]int{}
		for o := range (sample.Bakery{Rows: rows, DistinctComments: 0.5, ShuffledIDs: true}).Orders() {
			ids = append(ids, o.ID)
			uses[privacy.Redact(o.Comment)]++
		}
		if rows > 2 && slices.IsSorted(ids) {
			t.Errorf("%d rows: the ids are in order", rows)
		}
		slices.Sort(ids)
		own := 0
		for _, n := range uses {
			if n == 1 {
				own++
			}
		}
		if distinct := len(slices.Compact(ids)); distinct != rows || own < rows/2 {
			t.Errorf("%d rows: %d ids, %d comments of their own", rows, distinct, own)
		}
	}
}

func TestWorkbookHoldsWhatTheCSVDoes(t *testing.T) {
	expectSameSheets(t, sample.Bakery{Rows: 300}, 8)
	expectSameSheets(t, sample.Bakery{Rows: 300, Detailed: true}, 10)
}

func expectSameSheets(t *testing.T, bakery sample.Bakery, columns int) {
	t.Helper()
	var text, zipped bytes.Buffer
	if err := errors.Join(bakery.WriteCSV(&text), bakery.WriteXLSX(&zipped)); err != nil {
		t.Fatal(err)
	}
	records, csvErr := csv.NewReader(&text).ReadAll()
	book, err := excelize.OpenReader(&zipped)
	if err := errors.Join(csvErr, err); err != nil {
		t.Fatal(err)
	}
	rows, err := book.GetRows("Pedidos")
	if err != nil || len(rows) != 301 || len(records) != 301 {
		t.Fatalf("%d rows, %d records: %v", len(rows), len(records), err)
	}
	for i, row := range rows {
		row = append(row, "", "")[:columns]
		if i > 0 {
			at, _ := time.Parse("02/01/2006 15:04", row[1])
			row[1], row[5] = at.Format("2006-01-02 15:04"), strings.NewReplacer("$", "", ",", "").Replace(row[5])
		}
		if !slices.Equal(row, records[i]) {
			t.Fatalf("row %d is %q, want %q", i+1, row, records[i])
		}
	}
	for cell, want := range map[string]excelize.CellType{"A2": excelize.CellTypeSharedString, "B2": excelize.CellTypeUnset, "F2": excelize.CellTypeUnset} {
		if got, err := book.GetCellType("Pedidos", cell); got != want || err != nil {
			t.Errorf("%s has type %v, want %v: %v", cell, got, want, err)
		}
	}
}

func TestFailuresAreReported(t *testing.T) {
	_, closed := io.Pipe()
	bakery := sample.Bakery{Rows: 10}
	if err := closed.Close(); err != nil {
		t.Fatal(err)
	}
	if !errors.Is(bakery.WriteCSV(closed), io.ErrClosedPipe) || !errors.Is(bakery.WriteXLSX(closed), io.ErrClosedPipe) {
		t.Error("a failed write went unreported")
	}
	if err := (sample.Bakery{Rows: 2_000_000}).WriteXLSX(io.Discard); !errors.Is(err, excelize.ErrMaxRows) {
		t.Errorf("too many rows: %v", err)
	}
}

func BenchmarkWrite(b *testing.B) {
	bakery := sample.Bakery{Rows: 112_320, DistinctComments: 0.5}
	for format, write := range map[string]func(io.Writer) error{"csv": bakery.WriteCSV, "xlsx": bakery.WriteXLSX} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				if err := write(io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
