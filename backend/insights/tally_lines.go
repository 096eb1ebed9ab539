package insights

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
	sideBySide(func() { s.tallyLines(t, monthOf) }, func() {
		s.tallyPeriods(t)
		s.countCustomers(&t.whole, monthOf)
	})
	t.whole.add(undated)
	for m := range t.months {
		t.whole.add(&t.months[m])
	}
	return t
}

func (s *selection) tallyLines(t *tallies, monthOf func(line int) *monthTally) {
	day, precision, month := dayCode(-1), exactDay, (*monthTally)(nil)
	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) == 0 {
			continue
		}
		if s.day[i] != day || s.precision[i] != precision {
			day, precision, month = s.day[i], s.precision[i], monthOf(i)
		}
		if precision == toTheYear {
			t.approximate.OutOfMonths++
		}
		if marks&saleMark != 0 {
			cents, order := s.cents[i], s.orderAt(i)
			month.addSale(cents, order)
			t.channels[s.channel[i]].addSale(cents, order)
			t.products[s.product[i]].addSale(cents, s.counts[i].productOrder)
		}
		if marks&commentMark != 0 {
			s.addComment(t, month, i)
		}
	}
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
	month.tones[tone]++
	t.channels[s.channel[i]].tones[tone]++
	for _, product := range s.productsAt(i) {
		t.products[product].tones[tone]++
	}
	var held [negativeTone + 1]bool
	for _, said := range s.topicsAt(i) {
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
