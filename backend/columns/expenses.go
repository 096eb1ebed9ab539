package columns

import (
	"slices"

	"tanda/backend/shop"
)

// ExpenseRules returns a rule for each column that tells expenses from sales, now or in the source's earlier file.
// The owner's filter replaces a column's rule, unless it agrees with it: then the rule still catches new wordings.
func (t Table) ExpenseRules(layout Layout, earlier RowRules) []ExpenseRule {
	var rules []ExpenseRule
	s := t.sampleOfOrders(layout)
	sorted := s.hasColumnOfSales()
	for column, header := range t.Headers {
		all, isProduct := s.sortingValues(column)
		rule := ExpenseRule{Header: header, BesideSales: callsSales(all, isProduct)}
		was := slices.IndexFunc(earlier.Expenses, func(e ExpenseRule) bool { return SameHeader(e.Header, header) })
		if was >= 0 {
			rule.BesideSales = rule.BesideSales || earlier.Expenses[was].BesideSales
		}
		expenses := valuesOf(all, func(t tally) bool { return rule.leavesOut(t.value) })
		applies := was >= 0 || rule.BesideSales || len(expenses) > 0 || column == layout.Column(fieldKind)
		if sorted && (isProduct || !namesSales(all)) { // another column says what each row is
			applies = false
		}
		if now := filterOn(layout.RowRules.Filters, header); now != nil {
			if before := filterOn(earlier.Filters, header); before != nil && slices.Equal(before.LeftOut, now.LeftOut) {
				applies = was >= 0
			} else {
				applies = len(expenses) > 0 && !slices.ContainsFunc(expenses, func(value string) bool { return !now.leavesOut(value) })
			}
		}
		if applies {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (s rowSample) hasColumnOfSales() bool {
	for column := range s.Headers {
		if all, isProduct := s.sortingValues(column); !isProduct && namesSales(all) {
			return true
		}
	}
	return false
}

func filterOn(filters []RowFilter, header string) *RowFilter {
	if at := slices.IndexFunc(filters, func(f RowFilter) bool { return SameHeader(f.Header, header) }); at >= 0 {
		return &filters[at]
	}
	return nil
}

// sortingValues returns the values of a column that may say what its row is: a column of kinds, or the concepts.
func (s rowSample) sortingValues(column int) (all []tally, isProduct bool) {
	if s.layout.FieldOf(column) == shop.FieldProduct {
		return s.tallies(column, len(s.Sample)), true
	}
	return s.kinds(column), false
}

// callsSales reports whether a column calls some rows sales. Among concepts most must be, since a menu has "entradas" too.
func callsSales(all []tally, isProduct bool) bool {
	sales, rows := 0, 0
	for _, t := range all {
		rows += t.rows
		if t.means == meansSale {
			sales += t.rows
		}
	}
	return sales > 0 && (!isProduct || sales*3 >= rows)
}

// MoneyOut returns the headers of the columns that have what was spent, on rows where nothing came in.
func (t Table) MoneyOut(layout Layout) []string {
	var headers []string
	words := rowWords()
	for column, header := range t.Headers {
		name := bareHeader(header)
		if layout.FieldOf(column) == "" && (words.Expenses.within(name) || words.Outgoings.begin(name) || words.MoneyOut.within(name)) &&
			t.alternate(column, layout.Column(shop.FieldTotal)) {
			headers = append(headers, header)
		}
	}
	return headers
}

// alternate reports whether a column's amounts mostly stand where another has none. A product's cost stands beside its price.
func (t Table) alternate(column, other int) bool {
	alone, beside := 0, 0
	for _, row := range t.Sample {
		switch {
		case !hasAmount(cellAt(row, column)):
		case hasAmount(cellAt(row, other)):
			beside++
		default:
			alone++
		}
	}
	return alone >= max(beside, 1) || len(t.Values(column)) == 0
}
