package export

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"time"

	"github.com/xuri/excelize/v2"
)

// The screens' colours.
const (
	accentColour   = "A3451A"
	positiveColour = "2B7D93"
	neutralColour  = "CBBDA8"
	negativeColour = "D9692A"
	labelColour    = "595959"
)

// typeface is that of plain cells. A style that sets a font and names none is drawn in a serif one.
const typeface = "Calibri"

var layouts = map[kind]string{day: time.DateOnly, clock: time.TimeOnly, month: monthLayout}

// book is a workbook in the making.
type book struct {
	*excelize.File
	names  names
	styles styles
}

type styles struct {
	of                          map[kind]int
	title, heading, headingOver int // headingOver stands over figures, on their side
}

// writeWorkbook writes a summary, the problems, and then the lines on as many sheets of at most maxRows as they need.
func (s Selection) writeWorkbook(ctx context.Context, w io.Writer, names names, maxRows int) (int, error) {
	overview, err := s.Insights.Overview(ctx, s.Filter, s.Language)
	if err != nil {
		return 0, err
	}
	places, err := s.Insights.Places(ctx, s.Filter, s.Language)
	if err != nil {
		return 0, err
	}
	held, err := s.contents(ctx)
	if err != nil {
		return 0, err
	}
	b := &book{File: excelize.NewFile(), names: names}
	defer b.Close()
	if err := b.defineStyles(); err != nil {
		return 0, err
	}
	if err := b.addSummary(overview, s.Filter); err != nil {
		return 0, err
	}
	if err := b.addProblems(overview.Problems); err != nil {
		return 0, err
	}
	if err := b.addPlaces(places); err != nil {
		return 0, err
	}
	sheets := lineSheets{book: b, name: names.Say("export.sheet."+string(held.kinds), nil), columns: held.columns(names), maxRows: maxRows}
	if err := sheets.begin(); err != nil {
		return 0, err
	}
	count, err := s.eachLine(ctx, sheets.add)
	if err != nil {
		return count, err
	}
	if err := sheets.end(); err != nil {
		return count, err
	}
	// Write would gather the whole archive in memory first.
	b.SetZipWriter(func(io.Writer) excelize.ZipWriter { return zip.NewWriter(w) })
	return count, b.Write(io.Discard)
}

func (b *book) defineStyles() (err error) {
	define := func(style excelize.Style) int {
		id, failure := b.NewStyle(&style)
		err = errors.Join(err, failure)
		return id
	}
	heading := func(side string, indent int) int {
		return define(excelize.Style{
			Font: &excelize.Font{Family: typeface, Size: 11, Bold: true, Color: "FFFFFF"},
			Fill: solid(accentColour), Alignment: &excelize.Alignment{Horizontal: side, Indent: indent},
		})
	}
	b.styles = styles{
		of: map[kind]int{ // Excel shows its built-in formats in the reader's own way
			text:      define(excelize.Style{NumFmt: 49, Alignment: &excelize.Alignment{Horizontal: "left", Indent: 1}}), // stays text when edited
			paragraph: define(excelize.Style{NumFmt: 49, Alignment: &excelize.Alignment{Horizontal: "left", WrapText: true, Indent: 1}}),
			day:       define(excelize.Style{NumFmt: 14}),
			clock:     define(excelize.Style{NumFmt: 20}),
			amount:    define(excelize.Style{NumFmt: 4}),
			tally:     define(excelize.Style{NumFmt: 3}),
			share:     define(excelize.Style{NumFmt: 9}),
			month:     define(excelize.Style{CustomNumFmt: new("mmm yyyy"), Alignment: &excelize.Alignment{Horizontal: "left", Indent: 1}}),
		},
		title:   define(excelize.Style{Font: &excelize.Font{Family: typeface, Bold: true, Size: 16, Color: accentColour}}),
		heading: heading("left", 1), headingOver: heading("right", 0),
	}
	return err
}

// newTableSheet starts a sheet with a row of headings that stays in view.
func newTableSheet[T any](b *book, name string, columns []columnOf[T]) (*excelize.StreamWriter, error) {
	if _, err := b.NewSheet(name); err != nil {
		return nil, err
	}
	if err := b.printOnePageWide(name); err != nil {
		return nil, err
	}
	stream, err := b.NewStreamWriter(name)
	if err != nil {
		return nil, err
	}
	err = stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	headings := make([]any, len(columns))
	for i, column := range columns {
		err = errors.Join(err, stream.SetColWidth(i+1, i+1, column.width))
		headings[i] = excelize.Cell{StyleID: b.styles.heading, Value: b.names.Say(column.heading, nil)}
	}
	return stream, errors.Join(err, stream.SetRow("A1", headings))
}

func (b *book) printOnePageWide(sheet string) error {
	return errors.Join(
		b.SetSheetProps(sheet, &excelize.SheetPropsOptions{FitToPage: new(true)}),
		b.SetPageLayout(sheet, &excelize.PageLayoutOptions{Orientation: new("landscape"), FitToHeight: new(0)}),
	)
}

// addTable writes a sheet of rows that are all at hand. Its title is an id in package words.
func addTable[T any](b *book, title string, columns []columnOf[T], rows []T, options ...excelize.RowOpts) error {
	stream, err := newTableSheet(b, b.names.Say(title, nil), columns)
	if err != nil {
		return err
	}
	cells := make([]any, len(columns))
	for row := range rows {
		for i, column := range columns {
			cells[i] = b.cell(column.kind, column.value(&rows[row]))
		}
		err = errors.Join(err, stream.SetRow(reference(1, row+2), cells, options...))
	}
	return errors.Join(err, endTable(stream, len(columns), len(rows)+1))
}

// endTable makes a table of the rows, which gives the headings their filters.
func endTable(stream *excelize.StreamWriter, columns, rows int) error {
	table := excelize.Table{Range: "A1:" + reference(columns, rows), StyleName: "TableStyleLight1"}
	return errors.Join(stream.AddTable(&table), stream.Flush())
}

func solid(colour string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
}

// cell gives a value the type and the format of its kind. The library cuts text at Excel's 32,767 characters.
func (b *book) cell(kind kind, value any) any {
	if value == nil || value == "" {
		return nil
	}
	cell := excelize.Cell{StyleID: b.styles.of[kind], Value: value}
	if layout, isTime := layouts[kind]; isTime {
		t, err := time.Parse(layout, value.(string))
		if err == nil && kind == clock {
			cell.Value = t.Sub(t.Truncate(24*time.Hour)).Hours() / 24 // a time of day is a fraction of one
		} else if err == nil {
			cell.Value = t
		}
	}
	return cell
}

// reference names a cell, as in B7. Ours are always within a sheet.
func reference(column, row int) string {
	name, _ := excelize.CoordinatesToCellName(column, row)
	return name
}
