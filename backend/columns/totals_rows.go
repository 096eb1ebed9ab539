package columns

import (
	"slices"
	"strings"

	"tanda/backend/sheet"
)

func (r *Reader) isLabelledTotal(row sheet.Row) bool {
	record := &r.record
	for column, cell := range row.Cells {
		switch labelled, plainly := totalsLabel(cell.Text); {
		case !labelled:
		case column == r.id || column == r.date:
			return true
		case record.Number != "":
		case column == r.product: // "Total Care" is a product, where there is a date to say so
			if plainly || r.date >= 0 && record.Day == 0 {
				return true
			}
		case record.Product == "" && record.Amount.Valid && (record.Day == 0 || plainly && column != r.comment):
			return true
		}
	}
	return false
}

// totalsLabel reports whether a cell begins or ends with a word for a total, and whether its other words only name a period.
func totalsLabel(text string) (labelled, plainly bool) {
	const longest = 40
	if len(text) > longest || !strings.Contains(text, "ota") && !strings.Contains(text, "um") &&
		!strings.Contains(text, "OTA") && !strings.Contains(text, "UM") { // spares most cells the cost of folding
		return false, false
	}
	words, known := strings.Fields(fold(text)), cellWords()
	return known.Totals.has(words[0]) || known.Totals.has(words[len(words)-1]), onlyNamePeriod(words)
}

func onlyNamePeriod(words []string) bool {
	known := cellWords()
	return !slices.ContainsFunc(words, func(word string) bool {
		return !known.Totals.has(word) && !known.Periods.has(word) && monthNamed(word) == 0 && !allDigits(word)
	})
}

// isBareTotal recognises a sum with nothing beside it.
func (r *Reader) isBareTotal() bool {
	record := &r.record
	bare := record.Amount.Valid && record.Fault == "" && record.Day == 0 &&
		record.Number+record.Product+record.Channel+record.Comment == "" && len(record.Phones)+len(record.Names) == 0
	return bare && (r.id >= 0 || r.product >= 0 && r.date >= 0 || r.repeatsSum())
}

// isSumOfPeriod recognises a sum that is not called a total, such as "Venta del mes".
func (r *Reader) isSumOfPeriod() bool {
	if !r.isUndated() || !r.repeatsSum() {
		return false
	}
	words := strings.Fields(fold(r.record.Product))
	return len(words) > 1 && onlyNamePeriod(words)
}

// isSubtotal recognises a sum that has its day's date: one called "Corte de caja", or one that names no product.
func (r *Reader) isSubtotal() bool {
	record := &r.record
	if record.Number != "" || r.product < 0 || record.Amount.V == 0 || !r.repeatsSum() {
		return false
	}
	if record.Product == "" {
		return r.sinceTotal.named == r.sinceTotal.rows && record.Comment+record.Channel == "" && len(record.Phones)+len(record.Names) == 0
	}
	return rowWords().Closings.begin(fold(record.Product))
}

// runningSum is the amounts of some rows.
type runningSum struct {
	cents       int64
	rows, named int // named are those with a product
}

func (s *runningSum) add(record *Record) {
	s.cents, s.rows = s.cents+record.Amount.V, s.rows+1
	if record.Product != "" {
		s.named++
	}
}

// repeatsSum reports whether the row's amount is the sum of all the rows above, or of those since the last total.
func (r *Reader) repeatsSum() bool {
	amount := r.record.Amount.V
	return r.all.rows > 1 && amount == r.all.cents || r.sinceTotal.rows > 1 && amount == r.sinceTotal.cents
}
