package columns

import (
	"slices"

	"tanda/backend/shop"
)

// RowRivals returns the other ways to tell a sheet's sales from the rest of its rows.
func (t Table) RowRivals(layout Layout, file string) []Rival {
	if layout.Reviews || !layout.Has(shop.FieldTotal) {
		return nil
	}
	s := t.sampleOfOrders(layout)
	if rival, found := s.expenseListRival(file); found {
		return []Rival{rival}
	}
	rivals := s.cancellationRivals()
	for column, header := range t.Headers {
		if layout.RowRules.HasFilter(header) {
			continue
		}
		if all, _ := s.sortingValues(column); all != nil {
			kept := s.keptByOthers(column)
			rivals = slices.Concat(rivals, kept.rivalsOf(column), kept.currencyRivals(column))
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
	case len(out) > 0 && (isProduct && !callsSales(all, true) || !isPlainBook(all)):
		rival := rowRival("rival_rows.look_like_expenses", header, out, out, []string{})
		rival.ChosenLabel, rival.Label = rival.Label, rival.ChosenLabel
		return []Rival{rival}
	}
	return nil
}

// isPlainBook reports kinds that leave no doubt. "Entrada" and "Salida" do: they may be about goods, which go out when sold.
func isPlainBook(all []tally) bool {
	return namesSales(all) || anyMeans(all, meansSale) && anyMeans(all, meansExpense)
}

func namesSales(all []tally) bool {
	return slices.ContainsFunc(all, func(t tally) bool { return rowWords().PlainSales.has(fold(t.value)) })
}

// isWayOut reports the second of a pair such as CR and DR, in a column that has nothing else.
func isWayOut(value string, all []tally) bool {
	return len(all) == 2 && slices.ContainsFunc(rowWords().Directions, func(pair phrases) bool {
		return pair[1] == value && pair.has(fold(all[0].value)) && pair.has(fold(all[1].value))
	})
}

// isSuspect reports a value whose rows count, though they may be no sales.
func (s rowSample) isSuspect(t tally, all []tally, column int) bool {
	words, folded, field := cellWords(), fold(t.value), s.layout.FieldOf(column)
	switch {
	case t.positive > 0 && rowWords().Unsold.has(folded):
		return true
	case t.positive > 0 && t.negative == 0 && field == "" && words.Refund.has(folded): // with no minus, it would add to the sales
		return true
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
		return t.means == meansExpense || rowWords().Purchases.begin(folded) ||
			!s.layout.Has(shop.FieldID) && (t.positive == 0 || rowWords().Outgoings.has(folded))
	case t.means == meansExpense || isWayOut(folded, all) || column == s.layout.Column(fieldKind) && t.positive == 0 && t.negative > 1:
		return true
	case anyMeans(all, meansExpense):
		return t.means == meansOutgoing || anyMeans(all, meansSale)
	}
	return namesSales(all)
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
