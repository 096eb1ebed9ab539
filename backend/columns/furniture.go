package columns

import (
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// whyNoOrder recognises the rows that furnish a sheet: repeated headers, totals, headings and footnotes.
func (r *Reader) whyNoOrder(row sheet.Row) shop.Reason {
	record := &r.record
	if record.Day != 0 && record.Fault == "" && strings.ContainsFunc(record.Number, isDigit) && filled(row.Cells) > 1 {
		return ""
	}
	switch {
	case record.Day == 0 && r.repeatsHeader(row):
		return shop.RepeatedHeader
	case r.isLabelledTotal(row) || r.isBareTotal():
		return shop.TotalsRow
	case r.isNote(row):
		return shop.NotAnOrder
	}
	return ""
}

func (r *Reader) repeatsHeader(row sheet.Row) bool {
	same, different := 0, 0
	for column, header := range r.layout.Headers {
		switch cell := cellAt(row, column); {
		case cell.Kind == sheet.Empty:
		case cell.Kind == sheet.Text && len(cell.Text) < 2*len(header)+8 && sameHeader(cell.Text, header):
			same++
		default:
			if different++; different > same+1 {
				return false
			}
		}
	}
	return same > different
}

func (r *Reader) isLabelledTotal(row sheet.Row) bool {
	record := &r.record
	for column, cell := range row.Cells {
		text := strings.TrimLeft(cell.Text, " *-=")
		// Most cells are passed over by their initial, before the cost of folding them.
		if text == "" || !strings.ContainsRune("tsgdv", rune(text[0]|0x20)) {
			continue
		}
		exact, label := cellWords().Totals.has(fold(text)), cellWords().Totals.begin(fold(text))
		switch {
		case !label:
		case column == r.id || column == r.date:
			return true
		case record.Number != "":
		case column == r.product: // "Total Care" is a product, where there is a date to say so
			if exact || r.date >= 0 && record.Day == 0 && !record.Quantity.Valid {
				return true
			}
		case record.Product == "" && record.Amount.Valid && (record.Day == 0 || exact && column != r.comment):
			return true
		}
	}
	return false
}

// isBareTotal recognises a sum with nothing beside it.
func (r *Reader) isBareTotal() bool {
	record := &r.record
	bare := record.Amount.Valid && record.Fault == "" && record.Day == 0 &&
		record.Number+record.Product+record.Channel+record.Comment == "" && len(record.Phones)+len(record.Names) == 0
	return bare && (r.id >= 0 || r.product >= 0 && r.date >= 0 || r.rows > 1 && record.Amount.V == r.sum)
}

// isNote recognises a row that says nothing that Tanda keeps, or a lone heading such as "MARZO".
func (r *Reader) isNote(row sheet.Row) bool {
	record := &r.record
	if record.Amount.Valid || record.Rating.Valid {
		return false
	}
	if filled(row.Cells) == 1 && len(r.layout.Columns) > 2 {
		return record.Comment == "" || r.comment == 0
	}
	return record.Fault == "" && record.Day == 0 && record.Number+record.Product+record.Comment == ""
}
