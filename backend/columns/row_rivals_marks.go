package columns

import (
	"slices"

	"tanda/backend/shop"
)

// currencyRivals asks about a column that gives the amounts in more than one currency, since they would be added up as one.
func (s rowSample) currencyRivals(column int) []Rival {
	if !rowWords().CurrencyHeaders.within(foldHeader(s.Headers[column])) {
		return nil
	}
	named := valuesOf(s.kinds(column), func(t tally) bool { return cellWords().Currencies.has(fold(t.value)) && t.positive+t.negative > 0 })
	if len(named) < 2 {
		return nil
	}
	rival := rowRival("rival_rows.currencies", s.Headers[column], named[1:], []string{}, named[1:])
	rival.Facts["Usual"], rival.ChosenLabel = named[0], "rival_rows.same_currency"
	return []Rival{rival}
}

// cancellationRivals asks about the sales whose comment only says "cancelado". In some countries that means paid.
func (s rowSample) cancellationRivals() []Rival {
	var marks []string
	for _, record := range s.records {
		mark := shownValue(record.Comment)
		if isMarkedCancelled(&record) && !slices.ContainsFunc(marks, func(seen string) bool { return sameValue(seen, mark) }) {
			marks = append(marks, mark)
		}
	}
	header := s.layout.header(shop.FieldComment)
	if len(marks) == 0 || s.layout.RowRules.HasFilter(header) {
		return nil
	}
	return []Rival{rowRival("rival_rows.are_sales", header, marks, []string{}, marks)}
}

func isMarkedCancelled(record *Record) bool {
	const shortest, longest = len("void"), 16
	return len(record.Comment) >= shortest && len(record.Comment) <= longest && record.Amount.V > 0 && !record.Cancelled &&
		cellWords().Cancelled.has(fold(record.Comment))
}
