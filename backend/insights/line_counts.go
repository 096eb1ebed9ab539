package insights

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

// countAlone sets what each line counts for before the others of its order are known.
func (l *lineTable) countAlone(flags []uint8) {
	var byFlags [2 * pricedBit]lineCounts
	for f := range byFlags {
		byFlags[f] = countsOf(f)
	}
	l.counts, l.textUses = make([]lineCounts, len(flags)), make([]int32, len(l.texts.ids))
	var some uint8
	for i, f := range flags {
		l.counts[i], some = byFlags[f], some|f
		if f&countsCommentBit != 0 {
			l.textUses[l.texts.alike[l.text[i]]]++
		}
	}
	l.choices.HasOrders, l.choices.HasAmounts = some&countsOrderBit != 0, some&pricedBit != 0
	l.choices.HasComments, l.choices.HasReviews = some&countsCommentBit != 0, some&reviewBit != 0
}

func countsOf(flags int) lineCounts {
	counts := lineCounts{productOrder: unpricedOrder, comment: flags&countsCommentBit != 0, review: flags&reviewBit != 0}
	switch {
	case flags&(reviewBit|messageBit) != 0:
		counts.productOrder = notAnOrder
	case flags&pricedBit != 0:
		counts.productOrder = pricedOrder
	case flags&voidBit != 0:
		counts.productOrder = cancelledOrder
	}
	if flags&countsOrderBit != 0 {
		counts.order = counts.productOrder
	}
	return counts
}
