package insights

import (
	"cmp"
	"context"
	"database/sql"
	"hash/maphash"
	"slices"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// lineTable is the stored lines, as columns of small codes in the order of their ids.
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
	basket    []int32  // 0 for an order of one line
	orderKey  []uint64 // of a line with a comment: what a correction knows its order by
	counts    []lineCounts

	newest     []int32 // every line, newest first
	baskets    basketList
	firstOrder []int32 // by customer: a line of their first order, or noCode
	visits     *visitTable

	firstDay, lastDay dayCode // leaving out stray dates

	texts                                 *textTable
	sources, branches, products, channels *nameList
	choices                               FilterChoices
}

// lineCounts is what a line counts for, so that plain sums count each thing once.
type lineCounts struct {
	order        orderState // among all orders
	productOrder orderState // among the orders of its product
	comment      bool
	review       bool
}

// orderState is what kind of order a line stands for. An order of several lines has the highest of their states.
type orderState uint8

const (
	notAnOrder orderState = iota
	cancelledOrder
	unpricedOrder
	pricedOrder
)

// orderKeySQL spells the identity of an order, in lines and in corrections alike.
const orderKeySQL = "source_id || ' ' || length(number) || ' ' || number || scope"

// The flags are read as one number, since reading a column costs more than working it out.
const (
	countsOrderBit = 1 << iota
	countsCommentBit
	voidBit // cancelled, or the refund of what was
	reviewBit
	messageBit

	lineTableSQL = `
		SELECT id, order_id, source_id, date, time, product, channel, iif(review, '', customer), total_cents, coalesce(text_id, 0),
			counts_order + 2 * counts_comment + 4 * (cancelled OR coalesce(amount_cents < 0, 0) AND total_cents IS NULL) + 8 * review + 16 * message,
			rating, date_precision, branch, iif(text_id IS NULL, '', ` + orderKeySQL + `)
		FROM lines WHERE NOT ruled_copy ORDER BY id`
)

func loadLineTable(ctx context.Context, q store.Querier, now time.Time) (l *lineTable, err error) {
	l = &lineTable{sources: newNameList(), branches: newNameList(), products: newNameList(), channels: newNameList()}
	l.texts, err = loadTextTable(ctx, q)
	if err != nil {
		return nil, err
	}
	var id, count int64
	var name sql.RawBytes
	sources := map[int64]string{}
	if err := store.Each(ctx, q, []any{&id, &name, &count}, func() error {
		sources[id] = string(name)
		return nil
	}, "SELECT id, name, (SELECT count(*) FROM lines WHERE NOT ruled_copy) FROM sources"); err != nil {
		return nil, err
	}
	orders, moments, err := l.readLines(ctx, q, int(count), sources)
	if err != nil {
		return nil, err
	}
	l.dropOffScale()
	l.dropEmptyTimes(moments)
	l.gatherOrders(orders)
	l.sortByTime(moments)
	l.findSpan(now)
	l.spreadCustomers()
	l.findFirstOrders()
	l.findVisits()
	l.choices.Sources, l.choices.Products, l.choices.Channels = l.sources.finish(), l.products.finish(), l.channels.finish()
	l.choices.HasStars = slices.ContainsFunc(l.stars, func(stars starCode) bool { return stars != noStars })
	l.choices.Branches = l.branches.finish()
	return l, nil
}

// readLines fills the columns, and returns two that serve only the loading: each line's order and its date with its time.
func (l *lineTable) readLines(ctx context.Context, q store.Querier, n int, sources map[int64]string) (orders, moments []int64, err error) {
	l.id, l.cents, l.day, l.orderKey, l.counts = make([]int64, n), make([]int64, n), make([]dayCode, n), make([]uint64, n), make([]lineCounts, n)
	for _, column := range []*[]int32{&l.source, &l.branch, &l.product, &l.channel, &l.customer, &l.text, &l.basket, &l.newest} {
		*column = make([]int32, n)
	}
	l.precision, l.hour, l.stars = make([]precisionCode, n), make([]hourCode, n), make([]starCode, n)
	orders, moments = make([]int64, n), make([]int64, n)
	var (
		i                                            int
		id, order, source, text, flags               shop.Maybe[int64] // it scans a number with no reflection
		total                                        shop.Maybe[int64]
		rating                                       shop.Maybe[float64]
		precision, branch                            sql.RawBytes
		date, clock, product, channel, customer, key sql.RawBytes
		customers                                    = map[string]int32{"": 0}
	)
	targets := []any{&id, &order, &source, &date, &clock, &product, &channel, &customer, &total, &text, &flags, &rating, &precision, &branch, &key}
	err = store.Each(ctx, q, targets, func() error {
		code, known := customers[string(customer)]
		if !known {
			code = int32(len(customers))
			customers[string(customer)] = code
		}
		l.id[i], l.cents[i], l.day[i], l.customer[i] = id.V, total.V, dayCode(digitsOf(date)), code
		l.source[i], l.product[i], l.channel[i] = l.sources.add([]byte(sources[source.V])), l.products.add(product), l.channels.add(channel)
		l.text[i], l.orderKey[i], l.counts[i] = l.texts.code(text.V), maphash.Bytes(hashSeed, key), countsAlone(flags.V, total.Valid)
		l.branch[i] = l.branches.add(branch)
		l.precision[i], l.hour[i], l.stars[i] = precisionOf(precision), hourOf(clock), starsOf(rating)
		orders[i], moments[i] = order.V, int64(l.day[i])*1_000_000+digitsOf(clock)
		if l.counts[i].comment {
			l.texts.uses[l.texts.alike[l.text[i]]]++
			l.choices.HasComments = true
		}
		l.choices.HasOrders = l.choices.HasOrders || flags.V&countsOrderBit != 0
		l.choices.HasAmounts = l.choices.HasAmounts || total.Valid
		l.choices.HasDays = l.choices.HasDays || l.day[i] != 0 && l.precision[i] == exactDay
		l.choices.HasReviews = l.choices.HasReviews || l.counts[i].review
		i++
		return nil
	}, lineTableSQL)
	l.firstOrder, l.choices.HasCustomers = slices.Repeat([]int32{noCode}, len(customers)), len(customers) > 1
	return orders, moments, err
}

// countsAlone is what a line counts for before the others of its order are known.
func countsAlone(flags int64, priced bool) lineCounts {
	counts := lineCounts{productOrder: unpricedOrder, comment: flags&countsCommentBit != 0, review: flags&reviewBit != 0}
	switch {
	case flags&(reviewBit|messageBit) != 0:
		counts.productOrder = notAnOrder
	case priced:
		counts.productOrder = pricedOrder
	case flags&voidBit != 0:
		counts.productOrder = cancelledOrder
	}
	if flags&countsOrderBit != 0 {
		counts.order = counts.productOrder
	}
	return counts
}

func (l *lineTable) sortByTime(moments []int64) {
	for i := range l.newest {
		l.newest[i] = int32(len(l.newest) - 1 - i)
	}
	slices.SortFunc(l.newest, func(a, b int32) int { return cmp.Or(cmp.Compare(moments[b], moments[a]), cmp.Compare(b, a)) })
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
