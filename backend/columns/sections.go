package columns

import (
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// section is a stretch of a sheet that holds no sales: the rows under a heading such as "GASTOS", or another table.
type section struct {
	name string // its heading or headers, redacted; empty among the sales
	row  int    // where it starts
	rows int    // that have followed
}

// followSections moves on to the section that a row starts, if any. It reports whether the row heads a table.
func (r *Reader) followSections(row sheet.Row) (isHeader bool) {
	if r.layout.Reviews || !r.first.Has(shop.FieldTotal) {
		return false
	}
	// A heading may have its month or its total beside it, unless it is one of the figures under a total.
	if cells := filled(row.Cells); cells == 1 || cells == 2 && r.record.Fault == shop.BadDate && !r.belowTotal {
		r.followHeading(row)
	}
	if r.record.Amount.Valid && r.section.row != row.Number {
		r.section.rows++
	}
	if r.record.Amount.Valid || r.record.Fault == "" || filled(row.Cells) == 1 || r.all.rows+r.section.rows == 0 || hasFigure(row) {
		return false
	}
	claim := claimOf([]sheet.Row{row}, nil)
	switch expenses := slices.ContainsFunc(row.Cells, r.headsExpenses); {
	case r.section.name != "" && r.section.rows == 0: // it belongs to the heading above
	case !expenses && (claim.namesSales || r.repeatsHeaderOf(row, shop.FieldTotal) && r.repeatsHeaderOf(row, shop.FieldDate)):
		r.section = section{}
	case claim.fields >= 2:
		r.section = sectionAt(row)
	default:
		return false
	}
	return true
}

func (r *Reader) followHeading(row sheet.Row) {
	const mostWords = 6
	cell := row.Cells[slices.IndexFunc(row.Cells, func(c sheet.Cell) bool { return c.Kind != sheet.Empty })]
	words, folded := rowWords(), fold(cell.Text)
	switch {
	case words.ExpenseTitles.begin(folded) && !words.Charges.begin(folded) && !speaksOfSales(cell.Text) && len(strings.Fields(folded)) <= mostWords,
		isOtherHeading(folded):
		r.section = sectionAt(row)
	case r.section.name != "" && r.section.rows > 0 && (speaksOfSales(cell.Text) || headingDate(row) != "" || monthIn(cell.Text) != 0):
		r.section = section{}
	}
}

// isOtherHeading wants nothing after the word but a period, since "Compras de mayoreo" may be her customers'.
func isOtherHeading(folded string) bool {
	headings := rowWords().OtherHeadings
	return headings.begin(folded) && onlyNamePeriod(strings.Fields(headings.cutFrom(folded)))
}

func sectionAt(row sheet.Row) section {
	var names []string
	for _, cell := range row.Cells {
		if cell.Kind != sheet.Empty {
			names = append(names, cell.Text)
		}
	}
	return section{name: shownValue(strings.Join(names, ", ")), row: row.Number}
}

// headsExpenses reports a header that speaks of expenses or suppliers, and that the first table did not have.
func (r *Reader) headsExpenses(cell sheet.Cell) bool {
	name := fold(cell.Text)
	_, known := r.headers[name]
	return !known && !rowWords().Charges.begin(name) && (rowWords().ExpenseTitles.within(name) || rowWords().Suppliers.within(name))
}

// repeatsHeaderOf reports whether a row has the first table's header for a field. It does if there was none.
func (r *Reader) repeatsHeaderOf(row sheet.Row, field shop.Field) bool {
	return !r.first.Has(field) || slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return SameHeader(c.Text, r.first.header(field)) })
}

// leavesOutSection reports whether the row at hand is in a section that the rules leave out. A totals row is its last.
func (r *Reader) leavesOutSection(row sheet.Row) bool {
	if r.section.name == "" {
		return false
	}
	if r.section.rows > 0 && r.isLabelledTotal(row) {
		r.section, r.belowTotal = section{}, true
	}
	return r.layout.RowRules.SalesOnly
}

// SectionRivals asks about the first section that was left out.
func (t Table) SectionRivals(layout Layout) []Rival {
	if !layout.RowRules.SalesOnly {
		return nil
	}
	return []Rival{{
		About: shop.AboutRows, Message: "rival_rows.section", Facts: shop.Facts{"Name": t.section.name, "Row": t.section.row},
		ChosenLabel: "rival_rows.leave_out", Label: "rival_rows.count",
		Instance: undated(t.section.name),
		Change:   Change{Filters: []RowFilter{{layout.header(shop.FieldTotal), []string{}}}},
	}}
}

// undated returns a heading without the month and the figures that change from file to file.
func undated(heading string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(fold(heading)), func(word string) bool { return allDigits(word) || monthNamed(word) != 0 }), " ")
}

// HasSections reports whether the whole sheet was seen to hold rows under a heading of expenses, or another table.
func (t Table) HasSections() bool { return t.section.name != "" }
