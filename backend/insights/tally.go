package insights

import "math"

// toneTally counts comments by the code of their tone.
type toneTally [negativeTone + 1]int32

func (t toneTally) labelled() int { return int(t[positiveTone] + t[neutralTone] + t[negativeTone]) }

func (t toneTally) figures() ToneCount {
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

// tallies are all the sums of a selection.
type tallies struct {
	whole      monthTally
	months     []monthTally // from firstMonth on; the first and the last are not empty
	firstMonth monthCode
	timeline
	byPeriod           []monthTally // only their comments
	approximate        Approximate
	products, channels []tally
	authors            authorCounts
	holding            [negativeTone + 1]int // the comments that have each tone on some topic
	review             int
}

func (s *selection) addUp() *tallies {
	t := &tallies{products: make([]tally, len(s.products.shown)), channels: make([]tally, len(s.channels.shown))}
	t.whole.topics = make([]toneTally, len(s.topics))
	extent := s.extent()
	if extent.months.to != 0 {
		t.firstMonth, t.months = extent.months.from.month(), s.newMonthTallies(extent.months.monthCount())
	}
	t.timeline = s.newTimeline(extent)
	t.byPeriod, t.approximate.OutOfFilter = s.newMonthTallies(len(t.periods)), s.tooVague
	undated := &monthTally{topics: make([]toneTally, len(s.topics))}
	monthOf := func(i int) *monthTally {
		if !s.hasMonth(i) {
			return undated
		}
		return &t.months[s.day[i].month()-t.firstMonth]
	}

	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) == 0 {
			continue
		}
		month, channel := monthOf(i), &t.channels[s.channel[i]]
		if s.precision[i] == toTheYear {
			t.approximate.OutOfMonths++
		}
		if marks&saleMark != 0 {
			cents, order := s.cents[i], s.orderAt(i)
			t.whole.addSale(cents, order)
			month.addSale(cents, order)
			channel.addSale(cents, order)
			t.products[s.product[i]].addSale(cents, s.counts[i].productOrder)
		}
		if marks&commentMark != 0 {
			s.addComment(t, month, i)
			s.addToPeriod(t, i)
		}
	}
	s.countCustomers(&t.whole, monthOf)
	return t
}

func (s *selection) newMonthTallies(count int) []monthTally {
	all := make([]monthTally, count)
	for i := range all {
		all[i].topics = make([]toneTally, len(s.topics))
	}
	return all
}

func (s *selection) addComment(t *tallies, month *monthTally, i int) {
	l, tone := s.labels[i], s.toneAt(i)
	t.whole.tones[tone]++
	month.tones[tone]++
	t.channels[s.channel[i]].tones[tone]++
	for _, product := range s.productsAt(i) {
		t.products[product].tones[tone]++
	}
	var held [negativeTone + 1]bool
	for _, said := range s.topicsAt(i) {
		t.whole.topics[said.topic][said.tone]++
		month.topics[said.topic][said.tone]++
		if !held[said.tone] {
			held[said.tone] = true
			t.holding[said.tone]++
		}
	}
	t.authors[l.by][s.summaryAt(i).mentionsBy]++
	if l.review {
		t.review++
	}
}

// countCustomers goes back in time, so it finds each customer's latest order of a month before their others.
func (s *selection) countCustomers(whole *monthTally, monthOf func(line int) *monthTally) {
	lastCounted := make([]*monthTally, len(s.firstOrder))
	for _, i := range s.newest {
		if s.marks[i]&saleMark == 0 || s.customer[i] == 0 || s.orderAt(int(i)) <= cancelledOrder {
			continue
		}
		month, counted := monthOf(int(i)), &lastCounted[s.customer[i]]
		if *counted == month {
			continue
		}
		returning := s.isReturning(i)
		if *counted == nil {
			whole.addCustomer(returning)
		}
		month.addCustomer(returning)
		*counted = month
	}
}

func (m *monthTally) addCustomer(returning bool) {
	m.customers.Customers++
	if returning {
		m.customers.Returning++
	}
}
