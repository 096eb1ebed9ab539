package planner

import (
	"cmp"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// Figures is what a file comes to under one reading.
type Figures struct {
	Kind        shop.Kind
	Rows        int // that count
	Orders      int // or reviews
	SumCents    int64
	First, Last columns.Day

	content uint64 // a hash of the values of those rows, in any order
}

// Differ reports whether two readings give her other figures. Other numbers for the same orders do not.
func (f Figures) Differ(other Figures, about shop.Subject) bool {
	if about == shop.Subject(shop.FieldID) {
		other.content = f.content
	}
	return f != other
}

// Findings is what a reading made of a whole file, by which it is checked.
type Findings struct {
	Figures
	Faults map[shop.Reason]Faulty
	Read   int // the rows with no fault, copies and cancelled ones too

	Copies, DifferingCopies    int
	TimedCopies                int // the exact ones that have a time of day
	Undated, Unpriced, Refunds int // of the rows that count; an order's date or amount on one line serves all

	UndatedCents int64
	Pasted       Pasted

	LargestCents int64
	LargestDay   columns.Day

	StatedCents    shop.Maybe[int64]
	unstatedCents  int64 // of the sheets that have no totals row
	cancelledCents int64
}

// Faulty counts the rows that have one fault.
type Faulty struct {
	Rows    int
	Example string // the first one's cell, redacted
}

// Find sums up a file once its plan is made.
func Find(scan *FileScan, r parse.Reading, plan *Plan) Findings {
	f := Findings{Figures: Figures{Kind: r.Kind(), SumCents: plan.SumCents}, Faults: scan.faults, StatedCents: scan.StatedCents, Pasted: scan.pasted}
	var counted []*rowDigest
	for order := range orders(scan.digests, nil, r.Period) {
		counted = counted[:0]
		for i := range order {
			if f.counts(&order[i], plan) {
				counted = append(counted, &order[i])
			}
		}
		if len(counted) == 0 {
			continue
		}
		f.addOrder(counted)
		if len(scan.totalled) > 0 && !scan.totalled[counted[0].sheet] {
			f.unstatedCents += plan.sumOfOrder(order)
		}
	}
	return f
}

// counts reports whether a row counts, and otherwise notes why not.
func (f *Findings) counts(row *rowDigest, plan *Plan) bool {
	if row.is(rejected) {
		return false
	}
	f.Read++
	switch action := plan.Rows[row.ref].Action; {
	case action == DifferingCopy:
		f.DifferingCopies++
		f.Copies++
	case action == ExactCopy && row.clock != 0:
		f.TimedCopies++
		f.Copies++
	case action == ExactCopy:
		f.Copies++
	case row.is(cancelled):
		f.cancelledCents += row.amount
	default:
		return true
	}
	return false
}

// addOrder takes the rows of one order, or equal rows with no id, each of which is an order.
func (f *Findings) addOrder(rows []*rowDigest) {
	f.Rows += len(rows)
	if !slices.ContainsFunc(rows, func(row *rowDigest) bool { return row.day != 0 }) {
		f.Undated += len(rows)
		for _, row := range rows {
			f.UndatedCents += row.amount
		}
	}
	if !slices.ContainsFunc(rows, func(row *rowDigest) bool { return row.is(priced) }) {
		f.Unpriced += len(rows)
	}
	for i, row := range rows {
		f.content += row.values
		if i == 0 || !row.is(numbered) {
			f.Orders++
		}
		if row.day != 0 {
			f.First, f.Last = min(cmp.Or(f.First, row.day), row.day), max(f.Last, row.day)
		}
		if row.is(refund) {
			f.Refunds++
		}
		if row.amount > f.LargestCents {
			f.LargestCents, f.LargestDay = row.amount, row.day
		}
	}
}

// Totalled is what the sales above her totals rows add up to.
func (f *Findings) Totalled() int64 { return f.SumCents - f.unstatedCents }

// AgreesWith reports whether a total of hers is that of the sales. Hers may be rounded, or include cancelled rows.
func (f *Findings) AgreesWith(statedCents int64) bool {
	const rounding = 100
	near := func(cents int64) bool { return max(cents-statedCents, statedCents-cents) < rounding }
	return near(f.Totalled()) || near(f.Totalled()+f.cancelledCents) || near(f.SumCents)
}
