package columns

import (
	"math"
	"slices"

	"tanda/backend/shop"
)

// equals reports whether the column is what a formula gives in nearly every row. The formula also says whether its
// row is telling: a price times 1 is any copy of the price. It gives NaN for a row that it cannot work out.
func (p *profile) equals(formula func(row int) (want float64, telling bool)) bool {
	const fewestTelling = 2
	right, wrong, told, missed := 0, 0, 0, 0
	for row, amount := range p.amounts {
		want, telling := formula(row)
		if math.IsNaN(amount) || math.IsNaN(want) {
			continue
		}
		matches := math.Abs(amount-want) < 0.021 // each term may have been rounded to the cent
		switch {
		case matches && telling:
			right, told = right+1, told+1
		case matches:
			right++
		case telling:
			wrong, missed = wrong+1, missed+1
		default:
			wrong++
		}
		if wrong > right+fewValues { // most formulas fail at once
			return false
		}
	}
	return told >= fewestTelling && told > 2*missed && float64(right) >= mostly*float64(right+wrong)
}

// at counts an empty cell as nothing, as a spreadsheet does.
func (p *profile) at(row int) float64 {
	if math.IsNaN(p.amounts[row]) {
		return 0
	}
	return p.amounts[row]
}

// play gives the column a role, and ties it to the others in its calculation.
func (p *profile) play(r role, with ...*profile) {
	p.roles = append(p.roles, r)
	for _, other := range with {
		p.related, other.related = append(p.related, other.index), append(other.related, p.index)
	}
}

// headed returns the columns whose header holds one of the words.
func headed(columns []*profile, words phrases) []*profile {
	return slices.DeleteFunc(slices.Clone(columns), func(p *profile) bool { return !words.within(p.header.unqualified) })
}

// isDeduction tells a fee that the shop pays from one that its customer does, such as that of a delivery.
func (p *profile) isDeduction() bool {
	return headerWords().Deductions.within(p.header.unqualified) && !headerWords().Charges.within(p.header.unqualified)
}

func sumAt(columns []*profile, row int) (total float64) {
	for _, p := range columns {
		total += math.Abs(p.at(row))
	}
	return total
}

// ordersOf returns for each row all the rows of its order, going by the best header for an id. It is nil if there is none.
func (t Table) ordersOf(columns []*profile) [][]int {
	id, best := -1, 0
	for _, p := range columns {
		if p.names[shop.FieldID] > best {
			id, best = p.index, p.names[shop.FieldID]
		}
	}
	if id < 0 {
		return nil
	}
	rows := map[string][]int{}
	for i, row := range t.Sample {
		number := numberOf(cellAt(row, id))
		rows[number] = append(rows[number], i)
	}
	orders := make([][]int, len(t.Sample))
	for i, row := range t.Sample {
		orders[i] = rows[numberOf(cellAt(row, id))]
	}
	return orders
}
