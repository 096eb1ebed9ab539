package planner

import (
	"cmp"
	"slices"
)

const (
	// A file that lacks more stored orders than this for each one that it holds is a selection, and no list of all of them.
	missingPerHeld = 2
	// Near either end of a file, this many more may be missing before the orders beyond them are taken for stragglers.
	missingAtAnEnd = 3
)

// orderDates is the stretch from a file's first numbered sale to its last. A refund does not lengthen it.
type orderDates struct {
	first, last moment
	// The source has orders on days beyond that end, so the file was cut from a longer list, perhaps in the middle of a day.
	cutBefore, cutAfter bool
}

func compareMoments(a, b moment) int {
	return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.clock, b.clock))
}

func (scan *FileScan) orderDates(stored Lines) (d orderDates) {
	for s := range sales(scan.digests) {
		at := moment{s.day, s.clock}
		if s.day != 0 && (d.first.day == 0 || compareMoments(at, d.first) < 0) {
			d.first = at
		}
		if compareMoments(at, d.last) > 0 {
			d.last = at
		}
	}
	for s := range sales(stored) {
		d.cutBefore = d.cutBefore || s.day != 0 && s.day < d.first.day
		d.cutAfter = d.cutAfter || s.day > d.last.day
	}
	return d
}

func (d orderDates) include(line *rowDigest) bool {
	if line.day == 0 || line.day < d.first.day || line.day > d.last.day {
		return false
	}
	if line.clock != 0 && d.last.clock != 0 {
		at := moment{line.day, line.clock}
		return compareMoments(d.first, at) <= 0 && compareMoments(at, d.last) <= 0
	}
	return (line.day != d.first.day || !d.cutBefore) && (line.day != d.last.day || !d.cutAfter)
}

// leadOf returns the line that dates an order.
func leadOf(order []rowDigest) *rowDigest { return cmp.Or(firstSale(order), &order[0]) }

// spokenFor narrows the stored orders within a file's dates to those of which it is plainly a full list.
// April's export may bring one order of March that was changed, and says nothing of the rest of March.
func spokenFor(within []storedOrder) []storedOrder {
	if !slices.ContainsFunc(within, func(o storedOrder) bool { return !o.held }) {
		return nil
	}
	slices.SortFunc(within, func(a, b storedOrder) int {
		x, y := leadOf(a.lines), leadOf(b.lines)
		return cmp.Or(cmp.Compare(x.day, y.day), cmp.Compare(x.ref, y.ref))
	})
	within = dropStragglers(within)
	slices.Reverse(within)
	within = dropStragglers(within)
	excess := 0
	for _, order := range within {
		excess += order.excess()
	}
	if excess > 0 {
		return nil
	}
	return within
}

// dropStragglers cuts off the start of the list as far as missing orders outweigh held ones the most.
func dropStragglers(list []storedOrder) []storedOrder {
	cut, most, excess := 0, missingAtAnEnd, 0
	for i, order := range list {
		if excess += order.excess(); excess > most {
			cut, most = i+1, excess
		}
	}
	return list[cut:]
}

func (o storedOrder) excess() int {
	if o.held {
		return -missingPerHeld
	}
	return 1
}
