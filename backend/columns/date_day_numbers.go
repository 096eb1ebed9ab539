package columns

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tanda/backend/sheet"
)

// monthOfDayNumbers returns the month that the title or the tab's name gives to a column of bare day numbers, or 0.
func (t Table) monthOfDayNumbers(cells []numberedCell) int {
	if share(cells, func(c numberedCell) bool { return dayNumber(c.Cell) != 0 }) <= 0.5 {
		return 0
	}
	if months := monthsAmong(t.tabName()); len(months) == 1 {
		return months[0]
	}
	if months := monthsAmong(t.cellsAbove()); len(months) == 1 {
		return months[0]
	}
	return 0
}

// longestFall is the most that a day number may be under the one above it, and still be of the same month.
const longestFall = 15

// daysRise allows for a few sales that were noted late.
func daysRise(cells []numberedCell) bool {
	slips := 0
	for i, cell := range cells[1:] {
		if fall := dayNumber(cells[i].Cell) - dayNumber(cell.Cell); dayNumber(cell.Cell) != 0 && fall > 0 && fall <= longestFall {
			slips++
		}
	}
	return slips*10 < len(cells)
}

func monthsAmong(cells []sheet.Cell) (months []int) {
	for _, cell := range cells {
		if cell.Kind == sheet.Date {
			months = append(months, int(cell.Time.Month()))
		} else if month := monthIn(cell.Text); month != 0 && !datesNoRows(cell) {
			months = append(months, month)
		}
	}
	return slices.Compact(months)
}

// monthIn returns the one month that a text names, or 0. Among other words "mar" and "may" are no months.
func monthIn(text string) (month int) {
	if written := readWrittenDate(textCell(text)); written.form == monthOnly {
		return written.either().month()
	}
	words := slices.DeleteFunc(strings.Fields(fold(text)), allDigits)
	for _, word := range words {
		if named := monthNamed(word); named != 0 && (len(word) > len("mar") || len(words) == 1) {
			if month != 0 && named != month {
				return 0
			}
			month = named
		}
	}
	return month
}

// dayNumber returns the day of the month that a cell holds, alone or after its weekday, or else 0.
func dayNumber(cell sheet.Cell) int {
	text := strings.TrimSpace(cell.String())
	if weekday, rest, found := strings.Cut(text, " "); found && tableWords().Weekdays.has(fold(weekday)) {
		text = rest
	}
	day, err := strconv.Atoi(text)
	if err != nil || day < 1 || day > 31 {
		return 0
	}
	return day
}

// inMonth writes a bare day number out as a date with no year. Any other cell stays as it is.
func inMonth(cell sheet.Cell, month int) sheet.Cell {
	if month == 0 || dayNumber(cell) == 0 {
		return cell
	}
	return textCell(strconv.Itoa(dayNumber(cell)) + " " + time.Month(month).String())
}

// followMonth moves on to the month that a heading names, in a sheet of bare day numbers. Days that fall
// far back with no heading are of a month that nothing names, and so stay unread.
func (r *Reader) followMonth(row sheet.Row) {
	day := dayNumber(cellAt(row, r.date))
	if months := monthsAmong(row.Cells); day == 0 && !r.record.Amount.Valid && filled(row.Cells) <= 2 && len(months) == 1 {
		r.dates.month, r.dates.dayNumber = months[0], 0
	}
	if day == 0 {
		return
	}
	if r.layout.Dating.Rising && r.dates.dayNumber-day > longestFall {
		r.dates.month = 0
	}
	r.dates.dayNumber = day
}

// TitleAgainstTab returns what the title says, if the rows are dated by a tab's name that says otherwise.
func (t Table) TitleAgainstTab(layout Layout) string {
	above := t.cellsAbove()
	if layout.Dating.Month != 0 {
		if at := slices.IndexFunc(above, func(c sheet.Cell) bool { return len(monthsAmong([]sheet.Cell{c})) > 0 }); at >= 0 &&
			!slices.Contains(monthsAmong(above), layout.Dating.Month) {
			return shownValue(above[at].String())
		}
	}
	if titles := datesAmong(above); layout.Dating.Title != "" && len(titles) == 1 && disagree(layout.Dating.Title, titles[0]) {
		return shownValue(titles[0])
	}
	return ""
}

// disagree reports whether two dates differ, in either order of day and month, in a part that both give.
func disagree(a, b string) bool {
	first, second := readWrittenDate(textCell(a)), readWrittenDate(textCell(b))
	gives := func(lacking dateForm) bool { return first.form != lacking && second.form != lacking }
	for _, x := range []Day{first.dayFirst, first.monthFirst} {
		for _, y := range []Day{second.dayFirst, second.monthFirst} {
			if x != 0 && y != 0 && x.month() == y.month() && (!gives(yearlessDate) || x.year() == y.year()) && (!gives(monthOnly) || x.ofMonth() == y.ofMonth()) {
				return false
			}
		}
	}
	return true
}
