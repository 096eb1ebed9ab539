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
	HeaderRow int            `json:"header_row"` // of the first sheet taken; 0 if it has no header
	Columns   []ColumnChoice `json:"columns"`    // of all the sheets taken, each header once
	Encoding  string         `json:"encoding"`   // empty for a workbook
	Question  *Question      `json:"question,omitempty"`
	// Continues says that the file is that of the unfinished import, which goes on as it began, whatever the options.
	// Counts are then those of the whole import, and the rows are those still to come.
	Continues bool `json:"continues"`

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
	Reread      int               `json:"reread"` // stored lines that came from these rows under another reading, and are replaced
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
	Header   string     `json:"header"`          // unique within the sheet
	Sheet    string     `json:"sheet,omitempty"` // the first that has it, unless that is the first taken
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
	unfinished, continues, err := im.unfinishedFor(ctx, open)
	if err != nil {
		return Preview{}, err
	}
	s := &study{db: im.db, file: open, options: options}
	if continues {
		return im.previewRest(ctx, s, unfinished)
	}
	err = s.run(ctx)
	if asked, ok := errors.AsType[*shop.Error](err); ok && slices.Contains(questions, asked.Code) {
		preview := s.preview()
		preview.Question = &Question{Code: asked.Code, Facts: asked.Facts, Err: err}
		return preview, nil
	}
	if err != nil {
		return Preview{}, err
	}
	return im.rehearse(ctx, s.preview(), s.job(ctx))
}

// previewRest shows an unfinished import as it was settled, since that is how it will go on.
func (im *Importer) previewRest(ctx context.Context, s *study, unfinished shop.Import) (Preview, error) {
	if err := s.recall(ctx, unfinished); err != nil {
		return Preview{}, err
	}
	headerRows := map[int]int{}
	for _, layout := range s.reading.Layouts {
		headerRows[layout.Sheet] = layout.HeaderRow
	}
	for i, tab := range s.book.Sheets {
		table, err := columns.Peek(tab, headerRows[i], nil)
		if err != nil {
			return Preview{}, s.file.blame(err)
		}
		s.tables = append(s.tables, table)
	}
	preview := s.preview()
	preview.Continues = true
	return im.rehearse(ctx, preview, s.jobOf(ctx, unfinished))
}

// rehearse runs a job without committing, and adds what it would do to the preview.
func (im *Importer) rehearse(ctx context.Context, preview Preview, work *job) (_ Preview, err error) {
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
	preview.SumCents, preview.StatedCents = work.record.SumCents, work.record.StatedCents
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
		HeaderRow: r.Layouts[0].HeaderRow, Columns: s.columnChoices(), Reread: s.reread,
	}
	for i, table := range s.tables {
		taken := slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Sheet == i })
		preview.Sheets = append(preview.Sheets, SheetChoice{Name: table.Name(), Taken: taken})
	}
	return preview
}

func (s *study) columnChoices() []ColumnChoice {
	var choices []ColumnChoice
	for i, layout := range s.reading.Layouts {
		table, earlier := s.withoutErased(s.tables[layout.Sheet], layout), choices
		if i > 0 && slices.Equal(layout.Headers, s.reading.Layouts[i-1].Headers) {
			continue // the usual case, spared comparing every pair of headers
		}
		for column, header := range layout.Headers {
			if slices.ContainsFunc(earlier, func(c ColumnChoice) bool { return columns.SameHeader(c.Header, header) }) {
				continue
			}
			choice := ColumnChoice{Header: header, Field: layout.FieldOf(column), Examples: examplesOf(table, column)}
			if i > 0 {
				choice.Sheet = table.Name()
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

func examplesOf(table columns.Table, column int) []string {
	examples := []string{}
	for _, cell := range table.Values(column) {
		example := excerpt(privacy.Redact(cell.String()))
		if len(examples) < examplesPerColumn && !slices.Contains(examples, example) {
			examples = append(examples, example)
		}
	}
	return examples
}
