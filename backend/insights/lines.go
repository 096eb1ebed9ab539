package insights

import (
	"context"
	"sync"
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

	timeOrder
	baskets    basketList
	firstOrder []int32            // by customer: a line of their first order, or noCode
	allVisits  func() *visitTable // worked out at first use
	rated      []int32            // the lines with stars
	textUses   []int32            // by alike code: on how many orders

	firstDay, lastDay dayCode // leaving out stray dates

	texts                                 *textTable
	sources, branches, products, channels *nameList
	choices                               FilterChoices
}

// newLineTable derives the table. It is made again after every change to a line, so its passes must stay linear.
func newLineTable(stored storedLines, texts textTable, sources []string, earlier timeOrder, now time.Time) *lineTable {
	l := &lineTable{id: stored.id, cents: stored.cents, day: stored.day, precision: stored.precision, text: stored.text, texts: &texts}
	sideBySide(func() {
		l.findNames(stored, sources)
		l.keepStarsOnScale(stored.stars)
	}, func() {
		l.countAlone(stored.flags)
		l.timeOrder = earlier.extended(stored.day, stored.clock)
		l.findSpan(now)
	})
	sideBySide(func() {
		l.gatherOrders(stored.order)
		l.listRated()
	}, func() {
		l.findHours(stored.clock)
		l.findCustomers(stored.customer, len(stored.customers.values))
	})
	l.spreadCustomers()
	l.allVisits = sync.OnceValue(func() *visitTable { return l.visitsOf(len(l.firstOrder)) })
	sideBySide(l.findFirstOrders, func() { l.choices.HasRegulars = l.hasRegulars() })
	return l
}

func (l *lineTable) findNames(stored storedLines, sources []string) {
	l.sources, l.source = newNameList(sources, stored.source)
	l.branches, l.branch = newNameList(stored.branches.values, stored.branch)
	l.products, l.product = newNameList(stored.products.values, stored.product)
	l.channels, l.channel = newNameList(stored.channels.values, stored.channel)
	l.choices.Sources, l.choices.Branches = l.sources.choices(), l.branches.choices()
	l.choices.Products, l.choices.Channels = l.products.choices(), l.channels.choices()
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
