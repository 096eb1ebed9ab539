package columns

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tanda/backend/sheet"
)

var (
	// From the closest to the vaguest. Whatever one finds must still read as a date.
	datesInText = []*regexp.Regexp{
		regexp.MustCompile(`\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b`),
		regexp.MustCompile(`(?i)\b\d\d?(?: de |[-/ ])\pL{3,}\.?(?: del? |,? |[-/])\d{4}\b`),
		regexp.MustCompile(`\pL{3,}\.? \d\d?,? \d{4}\b`),
		// With no year it must follow a weekday or a word such as "del": "5 de Mayo" is also a street.
		regexp.MustCompile(`(?i)\b(?:del|el|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo) \d\d? (?:de )?\pL{3,}`),
		regexp.MustCompile(`(?i)\pL{3,}\.?(?: del?)? \d{4}\b`),
	}
	rangeOfDays = regexp.MustCompile(`(?i)(^|[^-/.\d])\d\d? ?(-|–|y|a|&) ?\d\d? (de )?\pL{3,}|\pL{3,} ?(-|–| a | y ) ?\pL{3,}(?: del?)? \d{4}`)
	yearInText  = regexp.MustCompile(`\b20\d\d\b`)
)

func textCell(text string) sheet.Cell { return sheet.Cell{Kind: sheet.Text, Text: text} }

// titleDate returns the date that the tab's name or the rows over the header give to every row, as written, or nothing.
// The name comes first, because a tab that was copied from yesterday's may keep its title.
func (t Table) titleDate() string {
	name, above := datesAmong(t.tabName()), datesAmong(t.cellsAbove())
	if len(name) == 1 && (len(above) != 1 || readWrittenDate(textCell(name[0])).form <= readWrittenDate(textCell(above[0])).form) {
		return name[0]
	}
	if len(above) == 1 {
		return above[0]
	}
	return ""
}

// titleYear returns the one year that the tab's name and the rows over the header mention, or 0.
func (t Table) titleYear() int {
	var years []string
	for _, cell := range slices.Concat(t.tabName(), t.cellsAbove()) {
		if !dateWords().NotOfRows.within(fold(cell.Text)) && cell.Kind == sheet.Text {
			years = append(years, yearInText.FindAllString(cell.Text, -1)...)
		}
	}
	if years = slices.Compact(years); len(years) != 1 {
		return 0
	}
	year, _ := strconv.Atoi(years[0])
	return year
}

// tabName is empty for a text file, whose name more likely says when it was exported.
func (t Table) tabName() []sheet.Cell {
	if t.width > 0 {
		return nil
	}
	return []sheet.Cell{textCell(t.Sheet.Name)}
}

// cellsAbove leaves out the rows that say when a report was made, or which period it covers.
func (t Table) cellsAbove() (cells []sheet.Cell) {
	for _, row := range t.Above {
		if !slices.ContainsFunc(row.Cells, datesNoRows) {
			cells = append(cells, row.Cells...)
		}
	}
	return cells
}

func datesNoRows(cell sheet.Cell) bool {
	return dateWords().NotOfRows.within(fold(cell.Text)) || rangeOfDays.MatchString(cell.Text)
}

// datesAmong returns the distinct dates that cells hold, each without the words around it.
func datesAmong(cells []sheet.Cell) (dates []string) {
	for _, cell := range cells {
		switch {
		case cell.Kind == sheet.Date:
			dates = append(dates, DayOf(cell.Time).String())
		case cell.Kind == sheet.Text && !datesNoRows(cell):
			dates = append(dates, datesIn(cell.Text)...)
		}
	}
	return slices.Compact(dates)
}

func datesIn(text string) []string {
	for _, pattern := range datesInText {
		found := slices.DeleteFunc(pattern.FindAllString(text, -1), func(date string) bool { return !givesDate(textCell(date)) })
		if len(found) > 0 {
			return found
		}
	}
	// "Lunes 20-04" is a date only as the whole text, and with its weekday or its month in words.
	if cell := textCell(text); isPartialDate(cell) || givesDate(cell) && !isDigit(rune(strings.TrimSpace(text)[0])) {
		return []string{text}
	}
	return nil
}

// headingDate returns the date of a row that only announces the day of the rows under it, or nothing.
func headingDate(row sheet.Row) string {
	const labelAndDate = 2
	if filled(row.Cells) > labelAndDate || slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Kind != sheet.Date && isAmount(c) }) {
		return ""
	}
	if dates := datesAmong(row.Cells); len(dates) == 1 {
		return dates[0]
	}
	return ""
}
