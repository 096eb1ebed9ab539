// Package columns finds a sheet's header, works out what its columns mean, and reads their dates and money.
package columns

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"tanda/backend/shop"
)

var (
	//go:embed headers.toml
	headersFile string
	//go:embed cells.toml
	cellsFile string

	headerWords = sync.OnceValue(loadHeaderWords)
	cellWords   = sync.OnceValue(func() *cellVocabulary { return decode[cellVocabulary](cellsFile) })
)

type headerVocabulary struct {
	PerLine   phrases `toml:"per_line"`
	PerOrder  phrases `toml:"per_order"`
	PerUnit   phrases `toml:"per_unit"`
	Prices    phrases
	Payments  phrases
	Private   phrases
	Pivot     phrases
	OtherTabs phrases `toml:"other_tabs"`
	Exports   []export
	Fields    map[shop.Field]fieldWords

	Qualifiers, Counters, Discounts, Charges, Deductions phrases
	PriceWords                                           phrases `toml:"price_words"`
	NetPrices                                            phrases `toml:"net_prices"`
	UnitWords                                            phrases `toml:"unit_words"`
	Stars, Grades, Scales, Opinions, Addresses           phrases
	ReviewIDs                                            phrases `toml:"review_ids"`
	Places                                               phrases
	OfReviews                                            phrases `toml:"of_reviews"`
	OfOrders                                             phrases `toml:"of_orders"`
}

// fieldWords are the headers of one field. The top of headers.toml explains each list.
type fieldWords struct {
	Names, Words, Unless, Weak, Failing phrases
	Pairs                               []phrases
}

// export is a known program's way of writing its orders.
type export struct {
	Name    string // only for whoever reads the table
	Signs   phrases
	Columns map[shop.Field]string
	Rows    shop.RowKind
	Amounts shop.AmountKind
}

type cellVocabulary struct {
	Months      []phrases
	DateFillers phrases `toml:"date_fillers"`
	Morning     phrases
	Afternoon   phrases
	Currencies  phrases
	NoID        phrases `toml:"no_id"`
	Blanks      phrases
	Cancelled   phrases
	StillSold   phrases `toml:"still_sold"`
	Returned    phrases
	Refund      phrases
	No          phrases
	Totals      phrases
	Periods     phrases
	Averages    phrases
	Channels    phrases
}

func loadHeaderWords() *headerVocabulary {
	words := decode[headerVocabulary](headersFile)
	total := words.Fields[shop.FieldTotal]
	total.Failing = slices.Concat(total.Failing, words.PerUnit, words.Prices, words.Payments)
	words.Fields[shop.FieldTotal] = total
	return words
}

func decode[T any](file string) *T {
	var vocabulary T
	if _, err := toml.Decode(file, &vocabulary); err != nil {
		panic(err) // embedded, so any test finds it first
	}
	return &vocabulary
}

// phrases are folded, and are compared with folded text.
type phrases []string

func (p phrases) has(text string) bool { return slices.Contains(p, text) }

// within reports whether text holds one of the phrases as whole words.
func (p phrases) within(text string) bool {
	return slices.ContainsFunc(p, func(phrase string) bool {
		return strings.Contains(text, phrase) && strings.Contains(" "+text+" ", " "+phrase+" ") // the first test spares most the copying
	})
}

// cutFrom returns text without the phrases.
func (p phrases) cutFrom(text string) string {
	text = " " + text + " "
	for _, phrase := range p {
		text = strings.ReplaceAll(text, " "+phrase+" ", " ")
	}
	return strings.TrimSpace(text)
}

// begin reports whether text starts with one of the phrases as whole words.
func (p phrases) begin(text string) bool {
	return slices.ContainsFunc(p, func(phrase string) bool {
		rest, ok := strings.CutPrefix(text, phrase)
		return ok && (rest == "" || rest[0] == ' ')
	})
}
