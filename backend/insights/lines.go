package insights

import (
	"context"
	"slices"
	"time"

	"tanda/backend/store"
)

// lineTable is the lines, as columns of small codes in the order of their ids, and all that they show together.
// Its codes follow the order in which values first appear, so they do not depend on how the lines came to be read.
type lineTable struct {
	id        []int64
	cents     []int64
	day       []dayCode
	precision []precisionCode
	hour      []hourCode
	stars     []starCode
	source    []int32
	branch    []int32
	product   []int32
	channel   []int32
	customer  []int32
	text      []int32
	basket    []int32 // 0 for an order of one line
	counts    []lineCounts

	newest     []int32 // every line, newest first
	baskets    basketList
	firstOrder []int32 // by customer: a line of their first order, or noCode
	visits     *visitTable
	textUses   []int32 // by alike code: on how many orders

	firstDay, lastDay dayCode // leaving out stray dates

	texts                                 *textTable
	sources, branches, products, channels *nameList
	choices                               FilterChoices
}

// newLineTable derives the table. It is made again after every change to a line, so its passes must stay linear.
func newLineTable(stored storedLines, texts textTable, sources []string, now time.Time) *lineTable {
	l := &lineTable{id: stored.id, cents: stored.cents, day: stored.day, precision: stored.precision, text: stored.text, texts: &texts}
	l.sources, l.source = newNameList(sources, stored.source)
	l.branches, l.branch = newNameList(stored.branches.values, stored.branch)
	l.products, l.product = newNameList(stored.products.values, stored.product)
	l.channels, l.channel = newNameList(stored.channels.values, stored.channel)
	l.choices.Sources, l.choices.Branches = l.sources.choices(), l.branches.choices()
	l.choices.Products, l.choices.Channels = l.products.choices(), l.channels.choices()
	l.countAlone(stored.flags)
	l.keepStarsOnScale(stored.stars)
	l.findHours(stored.clock)
	l.gatherOrders(stored.order)
	l.sortByTime(stored.clock)
	l.findSpan(now)
	l.findCustomers(stored.customer, len(stored.customers.values))
	l.findFirstOrders()
	l.findVisits()
	return l
}

// readSourceNames returns them by id.
func readSourceNames(ctx context.Context, q store.Querier) (names []string, err error) {
	var id int
	var name string
	err = store.Each(ctx, q, []any{&id, &name}, func() error {
		names = append(append(names, make([]string, id-len(names))...), name)
		return nil
	}, "SELECT id, name FROM sources ORDER BY id")
	return names, err
}

func (l *lineTable) sortByTime(clocks []int32) {
	days, clock := make([]int32, len(l.day)), make([]int32, len(l.day))
	for i, day := range l.day {
		days[i], clock[i] = int32(day/10000*512+day/100%100*32+day%100), max(clocks[i], 0)
	}
	l.newest = sortedBy(sortedBy(rising(len(days)), clock), days)
	slices.Reverse(l.newest)
}

func (l *lineTable) findFirstOrders() {
	for _, i := range l.newest {
		if l.counts[i].order > cancelledOrder {
			l.firstOrder[l.customer[i]] = i
		}
	}
}

// isReturning reports whether a line's customer had ordered on an earlier day or, with no dates to go by, at all.
func (l *lineTable) isReturning(i int32) bool {
	first := l.firstOrder[l.customer[i]]
	switch {
	case first == noCode || first == i:
		return false
	case l.day[i] == 0:
		return l.basket[i] == 0 || l.basket[i] != l.basket[first]
	}
	return l.day[i] > l.day[first]
}
