package insights

import (
	"slices"
	"time"
)

// A phone with this many orders, several a day, is the one that the counter types for everybody.
const (
	sharedPhoneOrders = 30
	ordersOnABusyDay  = 2  // on average, for a phone that orders at least every other day
	ordersOnACrowdDay = 10 // the same, however seldom it orders
)

// dayNumber counts days from 1970, so that two dates can be subtracted.
type dayNumber int32

const secondsInADay = 24 * 60 * 60

func (d dayCode) number() dayNumber { return dayNumber(d.time().Unix() / secondsInADay) }

func (n dayNumber) code() dayCode { return dayOf(time.Unix(int64(n)*secondsInADay, 0).UTC()) }

// visit is a day on which a customer ordered.
type visit struct {
	day  dayNumber
	line int32 // of the day's last order
}

// customer is what one phone bought on days that are known.
type customer struct {
	visits []visit // oldest first
	cents  int64
	orders int32
	slot   int32 // of the first visit, among those of all customers
}

func (c *customer) last() visit { return c.visits[len(c.visits)-1] }

// span is the days from the first visit to the last.
func (c *customer) span() int { return int(c.last().day - c.visits[0].day) }

func (c *customer) isSharedPhone() bool {
	orders, days := int(c.orders), len(c.visits)
	return orders >= sharedPhoneOrders && (orders >= ordersOnACrowdDay*days || orders >= ordersOnABusyDay*days && c.span() <= 2*days)
}

// visitTable is every customer's visits.
type visitTable struct {
	customers []customer // by code
	slotOf    []int32    // by line: the slot of its visit, or 0
	slots     int
	coverage  []coverage // by source
}

// has takes one comparison, since code 0, which is no customer, wraps around.
func (t *visitTable) has(code int32) bool { return uint32(code-1) < uint32(len(t.customers)-1) }

// coverage is the days between which a source tells who ordered. The zero value is none.
type coverage struct {
	first, last dayNumber
}

// isPurchase leaves out what was cancelled, and refunds.
func (l *lineTable) isPurchase(i int32) bool {
	return max(l.counts[i].order, l.counts[i].productOrder) > cancelledOrder && l.cents[i] >= 0
}

// hasRegulars looks among the first few customers before it works out the visits of all, since one is enough.
func (l *lineTable) hasRegulars() bool {
	const few = 100
	isRegular := func(c customer) bool { return c.isRegular() && !c.isSharedPhone() }
	return len(l.firstOrder) > few && slices.ContainsFunc(l.visitsOf(few).customers, isRegular) ||
		l.choices.HasCustomers && slices.ContainsFunc(l.allVisits().customers, isRegular)
}

// visitsOf finds the visits of the customers whose codes are below count.
func (l *lineTable) visitsOf(count int) *visitTable {
	t := l.newVisitTable(count)
	var day dayCode
	var number dayNumber
	for _, i := range slices.Backward(l.newest) {
		if !t.has(l.customer[i]) || l.precision[i] != exactDay || l.day[i] < max(l.firstDay, 1) || l.day[i] > l.lastDay {
			continue
		}
		if l.day[i] != day {
			day, number = l.day[i], l.day[i].number()
		}
		c := &t.customers[l.customer[i]]
		c.cents += l.cents[i]
		if l.isPurchase(i) {
			c.add(visit{number, i}, l.counts[i].order != notAnOrder)
			t.coverage[l.source[i]].extend(number)
		}
		if len(c.visits) > 0 && c.last().day == number {
			t.slotOf[i] = c.slot + int32(len(c.visits)) - 1
		}
	}
	return t
}

// newVisitTable gives each customer room for their visits, all in one block.
func (l *lineTable) newVisitTable(count int) *visitTable {
	t := &visitTable{customers: make([]customer, count), slotOf: make([]int32, len(l.id)), slots: 1}
	room := make([]int, count)
	for i, code := range l.customer {
		if t.has(code) && l.isPurchase(int32(i)) {
			room[code]++
			t.slots++
		}
	}
	block, slot := make([]visit, t.slots), 1
	for code, size := range room {
		t.customers[code] = customer{visits: block[slot : slot : slot+size], slot: int32(slot)}
		slot += size
	}
	t.coverage = make([]coverage, len(l.sources.shown))
	return t
}

func (c *customer) add(v visit, isOrder bool) {
	if isOrder {
		c.orders++
	}
	if len(c.visits) > 0 && c.last().day == v.day {
		c.visits = c.visits[:len(c.visits)-1]
	}
	c.visits = append(c.visits, v)
}

func (c *coverage) extend(day dayNumber) {
	if c.first == 0 {
		c.first = day
	}
	c.last = day
}
