package columns

import (
	"math"
	"slices"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// profile is what the sample shows of one column.
type profile struct {
	index    int
	header   foldedHeader       // empty in a table that has none
	names    map[shop.Field]int // what the header is worth for each field that it names
	values   []sheet.Cell       // the filled cells
	fitting  map[shop.Field]bool
	distinct int
	fullness float64 // beside the table's fullest column, from 0 to 1

	amounts []float64 // one for each row, NaN where there is none; nil unless the column holds amounts
	counts  bool      // it may be a quantity
	roles   []role    // in the table's arithmetic
	related []int     // the columns that arithmetic ties it to
}

// profiles describes every column, and the arithmetic between them.
func (t Table) profiles() []*profile {
	all, fullest := make([]*profile, len(t.Headers)), 1
	for column, header := range t.Headers {
		p := &profile{index: column, values: t.Values(column), fitting: map[shop.Field]bool{}}
		if t.HeaderRow > 0 {
			p.header = foldedHeaderOf(header)
			p.names = p.header.scores()
		}
		if p.distinct = distinct(p.values); p.share(isAmount) >= mostly {
			p.amounts = t.amountsOf(column)
			p.counts = p.names[shop.FieldQuantity] > 0 || p.names[shop.FieldTotal] == 0 && p.shareOfAmounts(isCount) >= mostly
		}
		all[column], fullest = p, max(fullest, len(p.values))
	}
	for _, p := range all {
		p.fullness = float64(len(p.values)) / float64(fullest)
	}
	t.findArithmetic(all)
	return all
}

// amountsOf reads with a decimal point where either mark would do, which scales a whole column alike.
func (t Table) amountsOf(column int) []float64 {
	amounts := make([]float64, len(t.Sample))
	for i, row := range t.Sample {
		amounts[i] = math.NaN()
		if f, ok := readAmount(cellAt(row, column)); ok {
			amounts[i] = f.withPoint
		}
	}
	return amounts
}

// fits remembers its answers, since a column is weighed once for each kind of rows.
func (p *profile) fits(field shop.Field) bool {
	if _, known := p.fitting[field]; !known {
		p.fitting[field] = fits(field, p.values)
	}
	return p.fitting[field]
}

func (p *profile) share(is func(sheet.Cell) bool) float64 { return share(p.values, is) }

// shareOfAmounts is 0 for a column that holds none.
func (p *profile) shareOfAmounts(is func(float64) bool) float64 {
	return share(slices.DeleteFunc(slices.Clone(p.amounts), math.IsNaN), is)
}

// mostly is the share of a column that speaks for all of it, since any sheet has notes and slips.
const mostly = 0.8

func share[T any](values []T, is func(T) bool) float64 {
	count := 0
	for _, value := range values {
		if is(value) {
			count++
		}
	}
	return float64(count) / float64(max(len(values), 1))
}

func distinct(values []sheet.Cell) int {
	seen := map[string]bool{}
	for _, value := range values {
		seen[value.String()] = true
	}
	return len(seen)
}
