package columns

import (
	_ "embed"
	"strings"
	"sync"
)

var (
	//go:embed rows.toml
	rowsFile string

	rowWords = sync.OnceValue(func() *rowVocabulary { return decode[rowVocabulary](rowsFile) })
)

type rowVocabulary struct {
	Sales, Expenses, Outgoings, Charges, Ordinary phrases
	Balances, Closings, Voids, Suppliers          phrases
	Tenders, Purchases, Unsold                    phrases

	PlainSales      phrases `toml:"plain_sales"`
	MoneyOut        phrases `toml:"money_out"`
	ExpenseTitles   phrases `toml:"expense_titles"`
	OtherHeadings   phrases `toml:"other_headings"`
	CurrencyHeaders phrases `toml:"currency_headers"`
	Directions      []phrases
	Stars           []phrases
}

// meaning is what a row's kind or concept says that the row is.
type meaning uint8

const (
	meansNothing meaning = iota
	meansSale
	meansExpense
	meansOutgoing // an expense, if other rows are called sales
	meansBalance
	meansVoid
)

func meaningOf(text string) meaning {
	const longest = 80
	if len(text) > longest {
		return meansNothing
	}
	words := rowWords()
	switch folded := strings.TrimLeft(fold(text), "0123456789 "); { // "2. Gastos"
	case words.Charges.begin(folded):
		return meansNothing
	case words.Voids.has(folded):
		return meansVoid
	case words.Balances.begin(folded):
		return meansBalance
	case words.Expenses.begin(folded):
		return meansExpense
	case words.Outgoings.begin(folded):
		return meansOutgoing
	case words.Sales.within(folded):
		return meansSale
	}
	return meansNothing
}

// memo remembers a function's answers for the few texts that a column repeats.
type memo[T any] struct {
	compute func(string) T
	known   map[string]T
	ofEmpty T // asked for every row of a sheet that lacks the column
}

func newMemo[T any](compute func(string) T) memo[T] {
	return memo[T]{compute, map[string]T{}, compute("")}
}

func (m memo[T]) of(text string) T {
	const mostTexts, longest = 10_000, 200
	if text == "" {
		return m.ofEmpty
	}
	answer, known := m.known[text]
	if !known {
		answer = m.compute(text)
		if len(m.known) < mostTexts && len(text) <= longest {
			m.known[strings.Clone(text)] = answer
		}
	}
	return answer
}
