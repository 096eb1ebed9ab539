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

	plainHeaderScore = 4 // a row that names this many fields is a header, even with a figure in it
)

// Table is the top of a sheet: its header, and enough rows to judge the columns by.
type Table struct {
	Sheet     sheet.Sheet
	HeaderRow int      // 0 if the rows start with no header
	Headers   []string // unique, and redacted
	Sample    []sheet.Row
	Above     []sheet.Row // the titles and notes over the header

	width int // the fields of a text file's header
}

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
	table := Table{Sheet: s, Sample: rows, Above: above}
	var header sheet.Row
	at := 0
	if headerRow == 0 {
		at = findHeader(rows, named)
	}
	if at >= 0 && len(rows) > 0 {
		header, table.Sample, table.Above = rows[at], rows[at+1:], slices.Concat(above, rows[:at])
	}
	table.HeaderRow, table.width = header.Number, header.Fields
	table.Headers = nameColumns(header, table.Sample)
	return table, nil
}

// findHeader returns the index of the row that names the most fields. If none names any, it is the
// last row of words above the data, or -1 if the data starts at once.
func findHeader(rows []sheet.Row, named []string) int {
	if len(rows) == 0 {
		return -1
	}
	rows = rows[:min(len(rows), titleRows)]
	widths := make([]int, len(rows))
	for i, row := range rows {
		widths[i] = filled(row.Cells)
	}
	usual := slices.Sorted(slices.Values(widths))[len(widths)/2]

	best, bestScore, aboveData := -1, 0, true
	for i, row := range rows {
		if widths[i]*2 <= usual { // a title, or a note
			continue
		}
		score, isData := headerScore(row, named), slices.ContainsFunc(row.Cells, isFigureOrDate)
		switch {
		case isData && score < plainHeaderScore:
			aboveData = aboveData && widths[i] < usual
		case score > bestScore && (aboveData && (best < 0 || widths[i] > widths[best]) || score > max(bestScore, 1)):
			best, bestScore = i, score
		case aboveData && (best < 0 || widths[i] > widths[best] && score == bestScore):
			best = i
		}
	}
	return best
}

// headerScore counts the fields that a row's cells name. A name that the owner gave counts for more.
func headerScore(row sheet.Row, named []string) int {
	var headers []foldedHeader
	for _, cell := range row.Cells {
		if cell.Kind == sheet.Text {
			headers = append(headers, foldedHeaderOf(cell.Text))
		}
	}
	score := 0
	for field := range headerWords().Fields {
		if slices.ContainsFunc(headers, func(h foldedHeader) bool { return h.score(field) > 0 }) {
			score++
		}
	}
	for _, name := range named {
		if name != "" && slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return SameHeader(name, c.String()) }) {
			score += 2
		}
	}
	return score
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
