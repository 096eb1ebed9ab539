package columns

import (
	"math/bits"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// swapSigns notices a column that a spreadsheet program took in with the wrong date order. It made real dates,
// with day and month swapped, of the days up to 12, and left the later ones as text.
type swapSigns struct {
	ruledOut bool // by a real date past the 12th, or a text that the program would have turned into one

	texts, reals                     int
	textMonths, realMonths, realDays uint16 // sets of the numbers 1 to 12

	text             string // the first of each kind, as examples
	real             Day
	textRow, realRow int
}

func (s *swapSigns) note(m dateCell, cell sheet.Cell, row int) {
	day := max(m.dayFirst, m.monthFirst)
	switch {
	case s.ruledOut || day == 0:
	case min(m.dayFirst, m.monthFirst) == 0:
		s.texts++
		if s.texts == 1 {
			s.text, s.textRow = cell.Text, row
		}
		s.textMonths |= 1 << day.month()
	case m.dayFirst != m.monthFirst || day.ofMonth() > 12:
		s.ruledOut = true
	case cell.Kind != sheet.Text && day.ofMonth() != day.month():
		s.reals++
		if s.reals == 1 {
			s.real, s.realRow = day, row
		}
		s.realMonths |= 1 << day.month()
		s.realDays |= 1 << day.ofMonth()
	}
}

// isSwapped reports that the real dates, once swapped back, fall in the months of the texts better than they do now.
// In a whole year they fit either way, and there it is enough that so many never pass the 12th.
func (s *swapSigns) isSwapped() bool {
	const beyondChance = 20
	if s.ruledOut || s.texts == 0 || s.reals < 3 { // one or two fit another month by chance
		return false
	}
	strayNow, straySwapped := bits.OnesCount16(s.realMonths&^s.textMonths), bits.OnesCount16(s.realDays&^s.textMonths)
	return straySwapped < strayNow || straySwapped == strayNow && min(s.reals, s.texts) >= beyondChance
}

func (s *swapSigns) failure() error {
	return shop.Fail(shop.DamagedFile, "columns.swapped_dates", shop.Facts{
		"Date": s.real.String(), "DateRow": s.realRow, "Text": s.text, "TextRow": s.textRow,
	})
}
