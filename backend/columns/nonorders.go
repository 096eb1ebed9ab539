package columns

import (
	"maps"
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// whyNoOrder recognises the rows that are not orders: repeated headers, totals, headings and footnotes.
func (r *Reader) whyNoOrder(row sheet.Row) shop.Reason {
	record := &r.record
	if r.meanings.of(record.Product) == meansBalance || r.meanings.of(cellAt(row, r.kind).Text) == meansBalance {
		return shop.NotAnOrder
	}
	if record.Cancelled && !r.layout.Has(shop.FieldStatus) {
		return shop.NotAnOrder // a void, in a sheet that cannot say later that it was sold after all
	}
	if record.Day != 0 && record.Fault == "" && strings.ContainsFunc(record.Number, isDigit) && filled(row.Cells) > 1 {
		return ""
	}
	switch {
	case record.Day == 0 && !record.Amount.Valid && r.adoptHeader(row):
		return shop.RepeatedHeader
	case r.isLabelledTotal(row) || r.isBareTotal() || r.isSumOfPeriod() || r.isSubtotal():
		return shop.TotalsRow
	case r.isNote(row):
		return shop.NotAnOrder
	}
	return ""
}

// adoptHeader reports whether a row repeats the header. If it does, later rows are read in its order of columns,
// which differs when another table was pasted below the first.
func (r *Reader) adoptHeader(row sheet.Row) bool {
	moved, others := map[int]int{}, 0
	for column, cell := range row.Cells {
		if cell.Kind == sheet.Empty {
			continue
		}
		name := fold(cell.Text)
		if was, known := r.headers[name]; known && name != "" {
			if column < len(r.first.Headers) && strings.HasPrefix(r.first.Headers[column], cell.Text+" [") {
				was = column // in its place, though its name repeats
			}
			moved[was] = column
			continue
		}
		others++
		if others > len(moved)+1 {
			return false
		}
	}
	if len(moved) <= others || len(moved) < min(2, len(r.first.Headers)) {
		return false
	}
	layout := r.first
	layout.Columns = map[shop.Field][]int{}
	for field, columns := range r.first.Columns {
		for _, column := range columns {
			if now, found := moved[column]; found {
				layout.Columns[field] = append(layout.Columns[field], now)
			} else if !slices.Contains(slices.Collect(maps.Values(moved)), column) {
				layout.Columns[field] = append(layout.Columns[field], column)
			}
		}
	}
	r.moved = moved
	r.setLayout(layout)
	return true
}

// isUndated reports a row that has no id, and lacks the date that its sheet has a column for.
func (r *Reader) isUndated() bool { return r.date >= 0 && r.record.Day == 0 && r.record.Number == "" }

// isNote recognises a row that says nothing that Tanda keeps, or a lone heading such as "MARZO".
func (r *Reader) isNote(row sheet.Row) bool {
	record := &r.record
	if r.belowTotal && max(r.id, r.date) >= 0 && record.Day == 0 && !strings.ContainsFunc(record.Number, isDigit) {
		return true // a breakdown of the total, such as cash and card
	}
	if r.belowTotal && max(r.id, r.date) < 0 && slices.ContainsFunc(row.Cells, namesTender) && filled(row.Cells) == 2 {
		return true // the same, where no date or id tells it from the next section's first sale
	}
	if r.isUndated() && cellWords().Averages.begin(fold(record.Product)) {
		return true
	}
	if record.Amount.V == 0 && record.Day == 0 && r.product >= 0 && !record.Rating.Valid && !record.Quantity.Valid &&
		record.Fault == "" && record.Number+record.Product+record.Comment == "" {
		return true // an unused line of a printed form, whose formula gives 0
	}
	if record.Amount.Valid || record.Rating.Valid {
		return false
	}
	if filled(row.Cells) == 1 && len(r.layout.Columns) > 2 {
		return record.Comment == "" || r.comment == 0
	}
	return record.Fault == "" && record.Day == 0 && record.Number+record.Product+record.Comment == ""
}

func namesTender(cell sheet.Cell) bool { return rowWords().Tenders.has(fold(cell.Text)) }
