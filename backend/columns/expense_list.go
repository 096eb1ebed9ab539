package columns

import (
	"slices"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// expenseListRival asks about a sheet that may hold nothing but expenses.
func (s rowSample) expenseListRival(file string) (Rival, bool) {
	total, sign := s.layout.header(shop.FieldTotal), s.signOfExpenses(file)
	if sign == "" || len(s.layout.RowRules.Filters)+len(s.layout.RowRules.MoneyOut) > 0 {
		return Rival{}, false
	}
	for column := range s.Headers {
		if all, isProduct := s.sortingValues(column); namesSales(all) || !isProduct && anyMeans(all, meansExpense) {
			return Rival{}, false // its rows say what they are
		}
	}
	return rowRival("rival_rows.expense_list", total, []string{sign}, []string{}, []string{AnyValue}), true
}

// signOfExpenses returns the name, title or header that speaks of expenses, unless something speaks of sales.
func (s rowSample) signOfExpenses(file string) string {
	words, titles := rowWords(), []string{s.Name(), shownValue(file), s.layout.header(shop.FieldTotal), s.layout.header(shop.FieldProduct)}
	for _, row := range s.Above {
		if at := slices.IndexFunc(row.Cells, func(c sheet.Cell) bool { return c.Kind == sheet.Text }); at >= 0 {
			titles = append(titles, shownValue(row.Cells[at].Text))
		}
	}
	if slices.ContainsFunc(titles, speaksOfSales) {
		return ""
	}
	if at := slices.IndexFunc(titles, func(title string) bool { return words.ExpenseTitles.within(foldHeader(title)) }); at >= 0 {
		return titles[at]
	}
	hasCustomers := s.layout.Has(shop.FieldName) && !words.Suppliers.within(foldHeader(s.layout.header(shop.FieldName)))
	if hasCustomers || slices.ContainsFunc(s.Headers, speaksOfSales) || s.layout.Has(shop.FieldPhone) || s.layout.Has(shop.FieldChannel) {
		return ""
	}
	for _, header := range s.Headers {
		if name := foldHeader(header); words.Suppliers.within(name) || words.ExpenseTitles.within(name) && !words.Charges.begin(name) {
			return header
		}
	}
	return ""
}

func speaksOfSales(text string) bool { return rowWords().Sales.within(foldHeader(text)) }
