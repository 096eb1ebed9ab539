package columns

import (
	"slices"

	"tanda/backend/shop"
)

// RowRivals returns the other ways to tell a sheet's sales from the rest of its rows.
func (t Table) RowRivals(layout Layout) []Rival {
	if layout.Reviews || !layout.Has(shop.FieldTotal) {
		return nil
	}
	s := t.sampleOfOrders(layout)
	if rival, found := s.expenseListRival(); found {
		return []Rival{rival}
	}
	var rivals []Rival
	for column, header := range t.Headers {
		if layout.RowRules.HasFilter(header) {
			continue
		}
		if all, _ := s.sortingValues(column); all != nil {
			rivals = append(rivals, s.keptByOthers(column).rivalsOf(column)...)
		}
	}
	return rivals
}

// keptByOthers drops the rows that another column leaves out, since nothing need be asked about them.
func (s rowSample) keptByOthers(column int) rowSample {
	kept, rules := s, s.layout.RowRules.byColumn(s.Headers)
	kept.Sample, kept.records = nil, nil
	for i, row := range s.Sample {
		if !slices.ContainsFunc(rules, func(rule columnRule) bool {
			return rule.column != column && !rule.moneyOut && rule.leavesOut.of(valueOf(cellAt(row, rule.column)))
		}) {
			kept.Sample, kept.records = append(kept.Sample, row), append(kept.records, s.records[i])
		}
	}
	return kept
}

func (s rowSample) rivalsOf(column int) []Rival {
	header := s.Headers[column]
	all, isProduct := s.sortingValues(column)
	out := s.leftOut(header, all)
	suspects := valuesOf(all, func(t tally) bool { return !slices.Contains(out, t.value) && s.isSuspect(t, all, column) })
	switch {
	case len(suspects) > 0:
		return []Rival{rowRival("rival_rows.are_sales", header, suspects, out, slices.Concat(out, suspects))}
	case len(out) > 0 && (isProduct && !callsSales(all, true) || len(out) == len(all) || isStockBook(all)):
		rival := rowRival("rival_rows.look_like_expenses", header, out, out, []string{})
		rival.ChosenLabel, rival.Label = rival.Label, rival.ChosenLabel
		return []Rival{rival}
	}
	return nil
}

// isStockBook reports kinds that may be about goods, of which those that go out are the ones sold.
func isStockBook(all []tally) bool {
	return slices.ContainsFunc(all, func(t tally) bool { return rowWords().StockOut.has(fold(t.value)) })
}

// isSuspect reports a value whose rows count, though they may be no sales.
func (s rowSample) isSuspect(t tally, all []tally, column int) bool {
	words, folded, field := cellWords(), fold(t.value), s.layout.FieldOf(column)
	switch {
	case t.positive+t.negative == 0 || t.means == meansSale || words.Refund.within(folded) || words.Returned.within(folded):
		return false
	case words.Cancelled.has(folded) || t.means == meansVoid:
		return field == "" && t.positive > 0 // under a header that was not taken for a status
	case rowWords().Ordinary.within(folded) || rowWords().Charges.begin(folded) || words.Channels.has(folded) || t.value == "":
		return false
	case field == shop.FieldChannel:
		return false
	case field == shop.FieldProduct:
		// In a book with no ids, money that only ever goes out is no refund of a sale.
		return rowWords().Purchases.begin(folded) || !s.layout.Has(shop.FieldID) && (t.positive == 0 || rowWords().Outgoings.has(folded))
	case anyMeans(all, meansExpense):
		return t.means == meansOutgoing || anyMeans(all, meansSale)
	}
	return slices.ContainsFunc(all, func(t tally) bool { return rowWords().PlainSales.has(fold(t.value)) })
}

// rowRival asks about some values of a column. The chosen reading counts their rows, and its rival does not.
func rowRival(message, header string, about, chosen, other []string) Rival {
	const mostShown = 4
	facts := shop.Facts{"Header": header, "Values": about[:min(len(about), mostShown)], "More": len(about) > mostShown}
	return Rival{
		About: shop.AboutRows, Message: message, Facts: facts,
		ChosenLabel: "rival_rows.count", Label: "rival_rows.leave_out",
		Chosen: Change{Filters: []RowFilter{{header, chosen}}}, Change: Change{Filters: []RowFilter{{header, other}}},
	}
}
