package columns

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
)

const (
	sampleRows = 200 // how much of a sheet's top the guesses rest on
	titleRows  = 50  // how far down a header may stand
)

// Table is the top of a sheet: its header, and enough rows to judge the columns by.
type Table struct {
	Sheet     sheet.Sheet
	HeaderRow int      // 0 if the rows start with no header
	Headers   []string // unique, and redacted
	Sample    []sheet.Row
	Above     []sheet.Row // the titles and notes over the header

	width        int         // the fields of a text file's header
	goesOn       bool        // there may be rows past the sample
	otherHeaders []sheet.Row // the rows that could also be the header
	digests      digestCache

	sampledTo int         // the number of the last row of the top
	later     []sheet.Row // rows of the kinds that come further down, once the sheet is surveyed
	widensAt  int
	section   section // likewise, its first that holds no sales
}

// NoHeader is the headerRow with which Peek takes every row for data.
const NoHeader = -1

// Peek reads the top of a sheet. If headerRow is 0 the header is looked for, helped by the names that the owner gave.
func Peek(s sheet.Sheet, headerRow int, named []string) (Table, error) {
	var above, rows []sheet.Row
	for row, err := range s.Rows {
		if err != nil {
			return Table{}, err
		}
		row.Cells = slices.Clone(row.Cells)
		if row.Number < headerRow {
			if len(above) < titleRows {
				above = append(above, row)
			}
			continue
		}
		rows = append(rows, row)
		if len(rows) == sampleRows {
			break
		}
	}
	table := Table{Sheet: s, Sample: rows, Above: above, goesOn: len(rows) == sampleRows, digests: digestCache{}}
	if len(rows) > 0 {
		table.sampledTo = rows[len(rows)-1].Number
	}
	at := 0
	switch headerRow {
	case 0:
		at, table.otherHeaders = findHeader(rows, named)
	case NoHeader:
		at = -1
	}
	var header sheet.Row
	if at >= 0 && len(rows) > 0 {
		table.Sample, table.Above = rows[at+1:], slices.Concat(above, rows[:at])
		header = table.completeHeader(table.alignHeader(rows[at]))
	}
	table.HeaderRow, table.width = header.Number, header.Fields
	table.Headers = nameColumns(header, table.Sample)
	if aligned := slices.DeleteFunc(slices.Clone(table.Sample), table.isShifted); len(aligned) > 0 {
		table.Sample = aligned
	}
	return table, nil
}

func isFigureOrDate(cell sheet.Cell) bool {
	_, isAmount := readAmount(cell)
	return isAmount && !strings.ContainsFunc(cell.Text, unicode.IsLetter) || readDateCell(cell).readable()
}

// nameColumns gives every column a name that she can point at: its letter if it has no header,
// and a number if its header repeats.
func nameColumns(header sheet.Row, sample []sheet.Row) []string {
	width := len(header.Cells)
	for _, row := range sample {
		width = max(width, len(row.Cells))
	}
	names, seen := make([]string, width), map[string]int{}
	for i := range names {
		name := privacy.Redact(strings.Join(strings.Fields(cellAt(header, i).String()), " "))
		if name == "" {
			name, _ = excelize.ColumnNumberToName(i + 1) // sheet refuses more columns than there are letters for
		}
		seen[strings.ToLower(name)]++
		if seen[strings.ToLower(name)] > 1 {
			name = fmt.Sprintf("%s [%d]", name, seen[strings.ToLower(name)])
		}
		names[i] = name
	}
	return names
}

// Values returns the filled cells of a column's sample.
func (t Table) Values(column int) []sheet.Cell {
	var values []sheet.Cell
	for _, row := range t.Sample {
		if cell := cellAt(row, column); !isBlank(cell) {
			values = append(values, cell)
		}
	}
	return values
}

// Resemblance is the share of headers that two tables have in common, from 0 to 1.
func Resemblance(a, b []string) float64 {
	names := map[string]bool{}
	for _, header := range a {
		names[fold(header)] = true
	}
	shared := 0
	for _, header := range b {
		if names[fold(header)] {
			shared++
		}
	}
	return float64(2*shared) / float64(max(len(a)+len(b), 1))
}

func cellAt(row sheet.Row, column int) sheet.Cell {
	if column < 0 || column >= len(row.Cells) {
		return sheet.Cell{}
	}
	return row.Cells[column]
}

func isBlank(cell sheet.Cell) bool {
	return cell.Kind == sheet.Empty ||
		cell.Kind == sheet.Text && len(cell.Text) <= 5 && cellWords().Blanks.has(strings.TrimSpace(cell.Text))
}

func filled(cells []sheet.Cell) int {
	count := 0
	for _, cell := range cells {
		if cell.Kind != sheet.Empty {
			count++
		}
	}
	return count
}
