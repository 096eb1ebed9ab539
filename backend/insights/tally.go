package insights

import "math"

// toneTally counts comments by the code of their tone.
type toneTally [negativeTone + 1]int32

func (t *toneTally) labelled() int { return int(t[positiveTone] + t[neutralTone] + t[negativeTone]) }

func (t *toneTally) add(other toneTally) {
	for tone, n := range other {
		t[tone] += n
	}
}

func (t *toneTally) figures() ToneCount {
	return ToneCount{
		Comments: t.labelled() + int(t[noTone]), Labelled: t.labelled(),
		Positive: int(t[positiveTone]), Neutral: int(t[neutralTone]), Negative: int(t[negativeTone]),
	}
}

// tally adds up the lines of a month, a product or a channel.
type tally struct {
	cents  int64
	orders [pricedOrder + 1]int32 // lines, by the kind of order that they stand for
	tones  toneTally
}

func (t *tally) addSale(cents int64, order orderState) {
	t.cents += cents
	t.orders[order]++
}

func (t *tally) sales() Sales {
	sales := Sales{SalesCents: t.cents, Orders: int(t.orders[unpricedOrder] + t.orders[pricedOrder])}
	if priced := t.orders[pricedOrder]; priced > 0 {
		sales.TicketCents = int64(math.Round(float64(t.cents) / float64(priced)))
	}
	return sales
}

// monthTally adds to a tally what only months and the whole are asked.
type monthTally struct {
	tally
	topics    []toneTally
	customers CustomerCount
}

// add leaves out the customers, since one may be in both.
func (m *monthTally) add(other *monthTally) {
	m.cents += other.cents
	for state, n := range other.orders {
		m.orders[state] += n
	}
	m.tones.add(other.tones)
	for topic, tones := range other.topics {
		m.topics[topic].add(tones)
	}
}
