package columns

import (
	"math"
	"slices"

	"tanda/backend/shop"
)

// role is a column's part in a calculation that holds down the sample.
type role int

const (
	multiplier role = iota // multiplier × unitPrice = product, perhaps less a discount
	unitPrice
	product
	sum            // of two other columns, or of one and its charges
	discounted     // another column less its discount
	beforeDiscount // that other column
	remainder      // another column less a fee or a cost
	orderSum       // of another column over the lines of each order
	balance        // the row above, plus moneyIn, less moneyOut
	moneyIn
	moneyOut
)

// The search is cubic in the columns, so it stops at this many.
const maxAmountColumns = 32

// findArithmetic gives the columns their roles.
func (t Table) findArithmetic(columns []*profile) {
	numbers := slices.DeleteFunc(slices.Clone(columns), func(p *profile) bool {
		return p.shareOfAmounts(func(n float64) bool { return n != 0 }) == 0
	})
	numbers = numbers[:min(len(numbers), maxAmountColumns)]
	discounts, charges := headed(numbers, headerWords().Discounts), headed(numbers, headerWords().Charges)
	deductions := slices.DeleteFunc(slices.Clone(numbers), func(p *profile) bool { return !p.isDeduction() })
	orders := t.ordersOf(columns)
	for _, result := range numbers {
		for _, a := range numbers {
			if a == result {
				continue
			}
			findAdjusted(result, a, charges, discounts)
			findPayout(result, a, deductions)
			findOrderSum(result, a, orders)
			findBalance(result, a, nil)
			for _, b := range numbers {
				if b != result && b != a {
					findProduct(result, a, b, discounts)
					findSum(result, a, b)
					findBalance(result, a, b)
				}
			}
		}
	}
}

func findProduct(result, count, price *profile, discounts []*profile) {
	if !count.counts || price.names[shop.FieldQuantity] > 0 {
		return
	}
	matches := func(net func(gross float64, row int) float64) bool {
		return result.equals(func(row int) (float64, bool) {
			return net(count.at(row)*price.at(row), row), count.at(row) != 1 && price.at(row) != 1
		})
	}
	found := matches(func(gross float64, _ int) float64 { return gross })
	for _, off := range discounts {
		if found || off == result || off == price {
			continue
		}
		found = matches(func(gross float64, row int) float64 { return gross - math.Abs(off.at(row)) }) ||
			matches(func(gross float64, row int) float64 { return gross * (1 - off.at(row)) }) ||
			matches(func(gross float64, row int) float64 { return gross * (1 - off.at(row)/100) })
		if found {
			result.play(discounted)
		}
	}
	if found && !headerWords().Deductions.within(price.header.whole) {
		result.play(product, price)
		price.play(unitPrice)
		count.play(multiplier)
	}
}

// findSum looks for whole = part + rest. The header of the rest says which of the other two is the sale.
func findSum(whole, part, rest *profile) {
	split := whole.fullness > part.fullness // as into cash and card, where a row has one or the other
	if !whole.equals(func(row int) (float64, bool) {
		return part.at(row) + math.Abs(rest.at(row)), rest.at(row) != 0 && (split || part.at(row) != 0)
	}) {
		return
	}
	switch words := headerWords(); {
	case words.Discounts.within(rest.header.unqualified):
		part.play(discounted, whole)
		whole.play(beforeDiscount)
	case words.Discounts.within(part.header.unqualified):
	case rest.isDeduction():
		part.play(remainder, whole)
		whole.play(sum)
	default:
		whole.play(sum, part)
	}
}

// findAdjusted looks for an amount with all the table's charges added, and all its discounts taken off.
func findAdjusted(result, base *profile, charges, discounts []*profile) {
	if len(charges) > 0 && len(charges)+len(discounts) > 1 && result.equals(func(row int) (float64, bool) {
		change := sumAt(charges, row) - sumAt(discounts, row)
		return base.at(row) + change, change != 0
	}) {
		result.play(sum, base)
	}
}

// findPayout looks for an amount with all of several fees taken off.
func findPayout(result, base *profile, deductions []*profile) {
	if len(deductions) > 1 && result.equals(func(row int) (float64, bool) {
		return base.at(row) - sumAt(deductions, row), sumAt(deductions, row) != 0
	}) {
		result.play(remainder, base)
		base.play(sum)
	}
}

// findBalance looks for a running balance, with the newest row last or first. There may be no column of money out.
func findBalance(running, in, out *profile) {
	follows := func(step int) bool {
		return running.equals(func(row int) (float64, bool) {
			before := row + step
			if before < 0 || before >= len(running.amounts) {
				return math.NaN(), false
			}
			// Only a row that moves a balance that was there tells anything: a column of zeros fits any two equal ones.
			carried, change := running.amounts[before], in.at(row)
			if out == nil {
				return carried + change, carried != 0 && change != 0
			}
			change -= math.Abs(out.at(row))
			return carried + change, carried != 0 && change != 0 && out.at(row) != 0
		})
	}
	if in.distinct < 2 || !follows(-1) && !follows(1) { // a constant step makes a counter
		return
	}
	running.play(balance, in)
	in.play(moneyIn)
	if out != nil {
		out.play(moneyOut, in)
	}
}

// findOrderSum looks for an order's total written on each of its lines, beside what each line came to.
func findOrderSum(total, line *profile, orders [][]int) {
	if orders != nil && line.names[shop.FieldTotal] > 0 && total.equals(func(row int) (added float64, telling bool) {
		for _, other := range orders[row] {
			added += line.at(other)
		}
		return added, len(orders[row]) > 1
	}) {
		total.play(orderSum, line)
	}
}
