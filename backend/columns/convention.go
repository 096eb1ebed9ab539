package columns

import (
	"cmp"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Conventions are how a file writes its dates and money. Each is decided for the whole column.
type Conventions struct {
	DateOrder   shop.DateOrder   `json:"date_order,omitempty"`
	DecimalMark shop.DecimalMark `json:"decimal_mark,omitempty"`
}

// Evidence is what the cells read so far say of the conventions.
type Evidence struct {
	dayFirst, monthFirst int
	point, comma         int
	swap                 swapSigns

	// The first date that reads both ways, and the first that reads only each way.
	ambiguousDate, dayFirstDate, monthFirstDate example

	ambiguousAmount shop.Facts
	ifThousands     shop.DecimalMark // the decimal mark, if the ambiguous amount's mark groups thousands
	plainAmounts    bool             // some amount has a currency, or no mark at all
}

// example is a cell to show the owner. Its row is 0 if there is none.
type example struct {
	text string
	row  int
}

// EvidenceOfSamples is what the tables' first rows say.
func EvidenceOfSamples(tables []Table, layouts []Layout) *Evidence {
	var evidence Evidence
	for _, layout := range layouts {
		reader := NewReader(layout, Conventions{}, &evidence)
		for _, row := range tables[layout.Sheet].Sample {
			reader.Read(row)
		}
	}
	return &evidence
}

func (e *Evidence) noteDate(m dateCell, cell sheet.Cell, row int) {
	e.swap.note(m, cell, row)
	seen := example{cell.Text, row}
	switch {
	case m.dayFirst == m.monthFirst:
	case m.monthFirst == 0:
		e.dayFirst++
		e.dayFirstDate = cmp.Or(e.dayFirstDate, seen)
	case m.dayFirst == 0:
		e.monthFirst++
		e.monthFirstDate = cmp.Or(e.monthFirstDate, seen)
	default:
		e.ambiguousDate = cmp.Or(e.ambiguousDate, seen)
	}
}

func (e *Evidence) noteAmount(f figure, text string, row int) {
	e.plainAmounts = e.plainAmounts || f.hasCurrency || !f.ambiguous()
	switch {
	case f.shows == shop.DecimalPoint:
		e.point++
	case f.shows == shop.DecimalComma:
		e.comma++
	case f.ambiguous() && e.ambiguousAmount == nil:
		e.ambiguousAmount, e.ifThousands = shop.Facts{"Example": text, "Row": row}, shop.DecimalPoint
		if f.withComma/f.withPoint > 1 {
			e.ifThousands = shop.DecimalComma
		}
	}
}

// Verdict decides the conventions: by the owner's choice, then by the cells, then as the source's last file.
// What none of them decides, and some cell depends on, is an error that asks her.
func (e *Evidence) Verdict(chosen, remembered Conventions) (Conventions, error) {
	verdict := Conventions{
		DateOrder:   cmp.Or(chosen.DateOrder, clearMajority(shop.DayFirst, e.dayFirst, shop.MonthFirst, e.monthFirst)),
		DecimalMark: cmp.Or(chosen.DecimalMark, clearMajority(shop.DecimalPoint, e.point, shop.DecimalComma, e.comma)),
	}
	if e.dayFirst+e.monthFirst == 0 {
		verdict.DateOrder = cmp.Or(verdict.DateOrder, remembered.DateOrder)
	}
	if e.point+e.comma == 0 {
		// Beside 950, or after a currency sign, 1.250 is no price with three decimals.
		if e.plainAmounts {
			verdict.DecimalMark = cmp.Or(verdict.DecimalMark, e.ifThousands)
		}
		verdict.DecimalMark = cmp.Or(verdict.DecimalMark, remembered.DecimalMark)
	}
	switch {
	case chosen.DateOrder == "" && e.swap.isSwapped():
		return verdict, e.swap.failure()
	case verdict.DateOrder == "" && e.dayFirst > 0:
		return verdict, shop.Fail(shop.AmbiguousDates, "columns.mixed_dates", shop.Facts{
			"Example": e.dayFirstDate.text, "Row": e.dayFirstDate.row, "Other": e.monthFirstDate.text, "OtherRow": e.monthFirstDate.row,
		})
	case verdict.DateOrder == "" && e.ambiguousDate.row > 0:
		return verdict, shop.Fail(shop.AmbiguousDates, "columns.ambiguous_dates", shop.Facts{
			"Example": e.ambiguousDate.text, "Row": e.ambiguousDate.row,
		})
	case verdict.DecimalMark == "" && e.ambiguousAmount != nil:
		return verdict, shop.Fail(shop.AmbiguousAmounts, "columns.ambiguous_amounts", e.ambiguousAmount)
	}
	return verdict, nil
}

// ReadsAlike reports whether two conventions give the same values. One that is undecided reads as Mexico does.
func (c Conventions) ReadsAlike(other Conventions) bool {
	return (c.DateOrder == shop.MonthFirst) == (other.DateOrder == shop.MonthFirst) &&
		(c.DecimalMark == shop.DecimalComma) == (other.DecimalMark == shop.DecimalComma)
}

// clearMajority lets a few typing slips lose, but leaves a column that is really mixed undecided.
func clearMajority[T ~string](a T, forA int, b T, forB int) T {
	switch {
	case forA > 0 && forA >= 2*forB:
		return a
	case forB > 0 && forB >= 2*forA:
		return b
	}
	return ""
}
