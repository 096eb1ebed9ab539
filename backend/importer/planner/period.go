package planner

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// periods runs from the coarsest to the finest.
var periods = []shop.Period{shop.Never, shop.Yearly, shop.Monthly, shop.Daily}

func finer(a, b shop.Period) shop.Period {
	return periods[max(slices.Index(periods, a), slices.Index(periods, b))]
}

// restarts returns how often the numbering restarts within the file: the coarsest period that explains
// why ids come with several dates. Unless the owner has said that it does, it must plainly do so.
func (scan *FileScan) restarts(declared bool) shop.Period {
	reused, _ := scan.reuse(shop.Daily)
	if reused == 0 {
		return shop.Never
	}
	for _, period := range periods[1:] {
		explained, outsideLargest := scan.reuse(period)
		if explained*10 < reused*9 {
			continue
		}
		if declared || explained*2 > outsideLargest && (explained >= 2 || period != shop.Daily) {
			return period
		}
		break
	}
	return shop.Never
}

// reuse counts the times that an id comes back in another period, and the orders outside the
// largest period, which is how many would if the numbering restarted.
func (scan *FileScan) reuse(period shop.Period) (reused, outsideLargest int) {
	sizes, largest := map[columns.Day]int{}, 0
	var previous *rowDigest
	for s := range sales(scan.digests) {
		if s.day == 0 || previous != nil && compareOrders(previous, s, period) == 0 {
			continue
		}
		if previous != nil && previous.key == s.key && previous.branch == s.branch {
			reused++
		}
		sizes[s.day.In(period)]++
		largest, outsideLargest, previous = max(largest, sizes[s.day.In(period)]), outsideLargest+1, s
	}
	return reused, outsideLargest - largest
}

// Conflict is an order whose id is stored under one date, and comes in the file under another.
type Conflict struct {
	Order                int64
	StoredDate, FileDate columns.Day
}

// FilePeriod returns how often ids restart, judging by the file alone and by the owner's answer, if she gave one.
func FilePeriod(scan *FileScan, answer shop.IDReuse) shop.Period {
	if answer == shop.IDsCorrected {
		return shop.Never
	}
	return scan.restarts(answer == shop.IDsRestart)
}

// ChoosePeriod returns how often the source's ids restart. If its known ids have come back with other dates
// and the owner has not said why, it returns the first such order instead, to ask her about.
func ChoosePeriod(scan *FileScan, stored Lines, inFile, last shop.Period, answer shop.IDReuse) (shop.Period, *Conflict) {
	Align(scan, stored)
	// If she says that ids restart, ever finer periods are tried until the dates no longer conflict.
	for _, period := range periods[slices.Index(periods, finer(inFile, last)):] {
		o := overlapOf(scan.digests, stored, period)
		if !o.reused() || answer == shop.IDsCorrected {
			return period, nil
		}
		if answer != shop.IDsRestart {
			return period, &Conflict{Order: int64(o.line.order), StoredDate: o.line.day, FileDate: o.row.day}
		}
	}
	return shop.Daily, nil
}
