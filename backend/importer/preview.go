package importer

import (
	"context"
	"errors"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Preview is what importing a file would do. While it has a Question, it has no counts or rows.
type Preview struct {
	File      string         `json:"file"`
	Sheets    []SheetChoice  `json:"sheets"`
	HeaderRow int            `json:"header_row"` // of the first sheet taken
	Columns   []ColumnChoice `json:"columns"`    // likewise
	Encoding  string         `json:"encoding"`   // empty for a workbook
	Question  *Question      `json:"question,omitempty"`

	DateOrder   shop.DateOrder   `json:"date_order"` // empty if no date depends on it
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
	// Examples are the first rows of each outcome, and the first with a redaction, in the file's order.
	Examples []shop.RowReport `json:"examples"`
	// Listed are the rows behind Counts, up to a thousand of each outcome.
	Listed []shop.RowReport `json:"listed"`
	// Lost are the stored lines that their orders would lose, up to a thousand.
	Lost []shop.Values `json:"lost"`
}

// SheetChoice is a tab of the file, and whether its rows are taken.
type SheetChoice struct {
	Name  string `json:"name"`
	Taken bool   `json:"taken"`
}

// ColumnChoice is a column of the file, and what it was taken for.
type ColumnChoice struct {
	Header   string     `json:"header"` // unique within the sheet
	Field    shop.Field `json:"field,omitempty"`
	Examples []string   `json:"examples"` // redacted
}

// Question is an ambiguity that stops the import until Options settle it.
type Question struct {
	Code  shop.Code  `json:"code"`
	Facts shop.Facts `json:"facts"` // her own values, as the example
	Err   error      `json:"-"`     // as an import would fail
}

// questions are the failures that an option can settle.
var questions = []shop.Code{shop.AmbiguousDates, shop.AmbiguousAmounts, shop.ColumnsNeeded, shop.IDsReused}

const (
	listedPerOutcome   = 1000
	examplesPerOutcome = 5
	examplesPerColumn  = 3
)

// Preview does all that Import would, but commits nothing.
func (im *Importer) Preview(ctx context.Context, file File, options Options) (Preview, error) {
	open, err := file.open()
	if err != nil {
		return Preview{}, err
	}
	defer open.close()
	if _, _, err := im.unfinishedFor(ctx, open); err != nil {
		return Preview{}, err
	}
	s := &study{db: im.db, file: open, options: options}
	err = s.run(ctx)
	if asked, ok := errors.AsType[*shop.Error](err); ok && slices.Contains(questions, asked.Code) {
		preview := s.preview()
		preview.Question = &Question{Code: asked.Code, Facts: asked.Facts, Err: err}
		return preview, nil
	}
	if err != nil {
		return Preview{}, err
	}

	preview, work := s.preview(), s.job(ctx)
	shown, redactions := map[shop.Outcome]int{}, 0
	work.onRow = func(r *row, report shop.RowReport) {
		if r.redacted {
			redactions++
		}
		if shown[report.Outcome]++; shown[report.Outcome] <= examplesPerOutcome || r.redacted && redactions <= examplesPerColumn {
			preview.Examples = append(preview.Examples, report)
		}
		if shown[report.Outcome] <= listedPerOutcome {
			preview.Listed = append(preview.Listed, report)
		}
	}
	if err := work.eachChunk(ctx, Run{}, func(context.Context, *store.Chunk) error { return nil }); err != nil {
		return Preview{}, err
	}
	preview.Counts, preview.Redacted, preview.Absent = work.record.Counts, redactions, work.record.Absent
	preview.SumCents, preview.StatedCents = s.sum, s.census.stated
	preview.Lost, err = im.valuesOf(ctx, work.plan.Lost[:min(len(work.plan.Lost), listedPerOutcome)])
	return preview, err
}

func (im *Importer) valuesOf(ctx context.Context, lost []lostLine) ([]shop.Values, error) {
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

// preview shows how the file was read, as far as the study got.
func (s *study) preview() Preview {
	r := s.reading
	preview := Preview{
		File: s.file.Name(), Encoding: r.Encoding, DateOrder: r.DateOrder, DecimalMark: r.DecimalMark,
		Rows: r.Rows, Amounts: r.Amounts, Source: s.source.name, KnownSource: s.source.id != 0, Examples: []shop.RowReport{},
	}
	for i, table := range s.tables {
		taken := slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Sheet == i })
		preview.Sheets = append(preview.Sheets, SheetChoice{Name: table.Name(), Taken: taken})
	}
	layout := r.Layouts[0]
	preview.HeaderRow = layout.HeaderRow
	for column, header := range layout.Headers {
		choice := ColumnChoice{Header: header, Field: layout.FieldOf(column), Examples: []string{}}
		for _, cell := range s.tables[layout.Sheet].Values(column) {
			example := excerpt(privacy.Redact(cell.String()))
			if len(choice.Examples) < examplesPerColumn && !slices.Contains(choice.Examples, example) {
				choice.Examples = append(choice.Examples, example)
			}
		}
		preview.Columns = append(preview.Columns, choice)
	}
	return preview
}
