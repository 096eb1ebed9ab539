package sample

import (
	"math/rand/v2"
	"slices"
	"time"
)

// clientele decides whose each order is. Regulars keep a rhythm of their own, the rest buy once or twice,
// and either kind is likelier to leave after a complaint.
type clientele struct {
	random     *rand.Rand
	branches   []branch
	expected   []customer // those who will be back, soonest first
	met        int
	rivalOpens time.Time // regulars leave more readily from then on, so that most lapses are recent
}

type customer struct {
	line    string // the last four digits of her phone
	branch  *branch
	regular bool
	rhythm  time.Duration // her usual time between orders
	orders  int
	due     time.Time
}

// serve gives an order to whoever is most overdue, or else to a newcomer.
func (c *clientele) serve(at time.Time, complained bool) customer {
	var buyer customer
	if len(c.expected) > 0 && !c.expected[0].due.After(at) {
		buyer, c.expected = c.expected[0], c.expected[1:]
	} else {
		buyer = c.newcomer()
	}
	buyer.orders++
	if c.random.Float64() < buyer.chanceOfReturn(complained, at.After(c.rivalOpens)) {
		buyer.due = at.Add(time.Duration(float64(buyer.rhythm) * (0.7 + 0.6*c.random.Float64())))
		place, _ := slices.BinarySearchFunc(c.expected, buyer.due, func(other customer, due time.Time) int { return other.due.Compare(due) })
		c.expected = slices.Insert(c.expected, place, buyer)
	}
	return buyer
}

func (c *clientele) newcomer() customer {
	const (
		founders, regularShare = 70, 0.02 // the first to be met were regulars before the sheet began
		fewestDays, moreDays   = 7, 28
	)
	c.met++
	return customer{
		line:    phoneLine(c.met),
		branch:  draw(c.random, c.branches, func(b *branch) float64 { return b.Weight }),
		regular: c.met <= founders || c.random.Float64() < regularShare,
		rhythm:  time.Duration(fewestDays+c.random.IntN(moreDays)) * 24 * time.Hour,
	}
}

func (c customer) chanceOfReturn(complained, hasRival bool) float64 {
	switch {
	case c.regular && !hasRival:
		return 0.9995
	case c.regular && complained:
		return 0.89
	case c.regular:
		return 0.994
	case c.orders > 1:
		return 0
	case complained:
		return 0.2
	}
	return 0.45
}
