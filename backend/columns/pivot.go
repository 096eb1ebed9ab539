package columns

import (
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// fewestPeriods is how many columns of months or days make a grid.
const fewestPeriods = 3

// isPivot recognises a pivot table, or a grid of months or days made by hand: sums with no orders behind them.
func (t Table) isPivot(layout Layout) bool {
	if slices.ContainsFunc(t.Headers, func(header string) bool { return headerWords().Pivot.has(fold(header)) }) {
		return true
	}
	hasOrders := layout.Has(shop.FieldID) || layout.Has(shop.FieldDate) && layout.Has(shop.FieldProduct)
	return !hasOrders && (t.Sheet.Pivot || t.hasPeriodHeaders() || t.hasDaysAcross() || t.isOutline(max(layout.Column(shop.FieldTotal), 1)))
}

func (t Table) hasPeriodHeaders() bool {
	periods := 0
	for _, header := range t.Headers {
		if first, _, _ := strings.Cut(fold(header), " "); monthNamed(first) != 0 || tableWords().Weekdays.has(first) {
			periods++
		}
	}
	return periods >= fewestPeriods
}

// hasDaysAcross recognises a row of dates over a row with none. Such a row is seldom taken for the header.
func (t Table) hasDaysAcross() bool {
	if len(t.Sample) < 2 {
		return false
	}
	headers := make([]sheet.Cell, len(t.Headers))
	for i, header := range t.Headers {
		headers[i] = sheet.Cell{Kind: sheet.Text, Text: header}
	}
	isDays := func(cells []sheet.Cell) bool { return len(cells) > fewestPeriods && share(cells, isDate) > 0.5 }
	hasDate := func(row sheet.Row) bool { return slices.ContainsFunc(row.Cells, isDate) }
	return (isDays(headers) || isDays(t.Sample[0].Cells)) && !slices.ContainsFunc(t.Sample[1:], hasDate)
}

// isOutline recognises a first column of groups, each followed by its parts, whose amounts add up to the group's.
func (t Table) isOutline(total int) bool {
	groups, summed := 0, 0
	for i, row := range t.Sample {
		var sum int64
		parts, depth := 0, depthOf(row)
		for _, below := range t.Sample[i+1:] {
			if depth < 0 || depthOf(below) <= depth {
				break
			}
			if depthOf(below) == depthOf(t.Sample[i+1]) {
				sum, parts = sum+roughCents(cellAt(below, total)), parts+1
			}
		}
		if parts == 0 {
			continue
		}
		groups++
		if sum != 0 && sum == roughCents(cellAt(row, total)) {
			summed++
		}
	}
	return summed >= 2 && 2*summed > groups
}

// depthOf orders the levels of an outline by their indent, and a day above what was sold on it. A row with no label has -1.
func depthOf(row sheet.Row) int {
	label := cellAt(row, 0)
	if label.Kind == sheet.Empty {
		return -1
	}
	depth := 2 * (len(label.Text) - len(strings.TrimLeft(label.Text, " \u00a0")))
	if !isDate(label) {
		depth++
	}
	return depth
}

// roughCents reads an amount before the file's decimal mark is known, which is enough to compare it with its neighbours.
func roughCents(cell sheet.Cell) int64 {
	f, _ := readAmount(cell)
	return cents(f.value(f.shows))
}
