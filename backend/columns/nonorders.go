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
	if record.Day != 0 && record.Fault == "" && strings.ContainsFunc(record.Number, isDigit) && filled(row.Cells) > 1 {
		return ""
	}
	switch {
	case record.Day == 0 && !record.Amount.Valid && r.adoptHeader(row):
		return shop.RepeatedHeader
	case r.isLabelledTotal(row) || r.isBareTotal() || r.isSumOfPeriod():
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
	r.setLayout(layout)
	return true
}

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
	return bare && (r.id >= 0 || r.product >= 0 && r.date >= 0 || r.rows > 1 && record.Amount.V == r.sum)
}

// isSumOfPeriod recognises a sum that is not called a total, such as "Venta del mes".
func (r *Reader) isSumOfPeriod() bool {
	if !r.isUndated() || r.rows < 2 || r.record.Amount.V != r.sum {
		return false
	}
	words := strings.Fields(fold(r.record.Product))
	return len(words) > 1 && onlyNamePeriod(words)
}

// isUndated reports a row that has no id, and lacks the date that its sheet has a column for.
func (r *Reader) isUndated() bool { return r.date >= 0 && r.record.Day == 0 && r.record.Number == "" }

// isNote recognises a row that says nothing that Tanda keeps, or a lone heading such as "MARZO".
func (r *Reader) isNote(row sheet.Row) bool {
	record := &r.record
	if r.belowTotal && max(r.id, r.date) >= 0 && record.Day == 0 && !strings.ContainsFunc(record.Number, isDigit) {
		return true // a breakdown of the total, such as cash and card
	}
	if r.isUndated() && cellWords().Averages.begin(fold(record.Product)) {
		return true
	}
	if record.Amount.Valid || record.Rating.Valid {
		return false
	}
	if filled(row.Cells) == 1 && len(r.layout.Columns) > 2 {
		return record.Comment == "" || r.comment == 0
	}
	return record.Fault == "" && record.Day == 0 && record.Number+record.Product+record.Comment == ""
}
