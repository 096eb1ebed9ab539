package planner

import (
	"cmp"
	"slices"

	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// matcher makes the plan, one order at a time. It never matches by similarity: only by an order's
// number, a product's name and equal values.
type matcher struct {
	scan    *FileScan
	reading parse.Reading
	fields  parse.FieldSet
	unread  *unreadRows
	shifted bool // the file's relative dates count from a wrong day

	plan       *Plan
	firstRowOf map[uint32]uint32 // for the further rows of a new order, the position of its first

	// The rows and lines of the order at hand that are not yet paired.
	rows, lines, copies []*rowDigest
}

// Match pairs a file's rows with the stored lines of its source. New lines are numbered from after lastLine.
// The scan must not be used afterwards, since pairing marks its digests.
func Match(scan *FileScan, stored Lines, r parse.Reading, lastLine int64) *Plan {
	m := matcher{scan: scan, reading: r, fields: newDigester(r).fields, firstRowOf: map[uint32]uint32{}}
	m.plan = &Plan{Rows: make([]RowPlan, scan.Rows)}
	Align(scan, stored)
	stored = m.plan.splitMergedOrders(stored)
	m.unread = findUnreadRows(scan.digests, stored)
	m.shifted = r.Kind() == shop.KindReviews && seemsShifted(scan.digests, stored, r.Period)
	hasRejected, lacksOrders := ordersWithRejectedRows(scan.digests), false
	for rows, lines := range orders(scan.digests, stored, r.Period) {
		m.rows, m.lines, m.copies = pointers(m.rows, rows), pointers(m.lines, lines), m.copies[:0]
		switch {
		case len(rows) > 0 && rows[0].is(numbered):
			m.matchOrder(rows, lines, hasRejected[rows[0].key])
		case r.Kind() == shop.KindReviews:
			m.matchReviews(lines)
		case len(rows) > 0 || !lines[0].is(numbered):
			m.matchEqualRows(rows, lines)
		default:
			lacksOrders = true
		}
	}
	if lacksOrders {
		m.addAbsentOrders(stored, hasRejected)
	}
	m.plan.tellBranchesApart(scan, stored, r.Period)
	m.plan.numberNewLines(uint32(lastLine), m.firstRowOf)
	slices.Sort(m.plan.Absent)
	return m.plan
}

// ordersWithRejectedRows returns the orders that have a rejected row. Its date may be unknown, so periods play no part.
func ordersWithRejectedRows(rows []rowDigest) map[uint64]bool {
	hasRejected := map[uint64]bool{}
	for i := range rows {
		if rows[i].is(rejected) {
			hasRejected[rows[i].key] = true
		}
	}
	return hasRejected
}

// pointers lists the digests that can be paired, reusing the memory of the first argument.
func pointers(reuse []*rowDigest, order []rowDigest) []*rowDigest {
	reuse = reuse[:0]
	for i := range order {
		if !order[i].is(rejected) {
			reuse = append(reuse, &order[i])
		}
	}
	return reuse
}

// matchOrder pairs the rows of one numbered order with its stored lines, the most alike first.
// An order with a rejected row loses no line, since that row may be any of them.
func (m *matcher) matchOrder(rows, lines []rowDigest, hasRejected bool) {
	if m.reading.Rows == shop.RowsAreOrders {
		m.setCopiesAside()
	} else if len(m.rows) > 1 {
		m.setRepeatedTabsAside()
	}
	var restoredLines []*rowDigest // the copies that the owner restored, which only copies may pair with
	if len(m.copies) > 0 || m.reading.Rows == shop.RowsAreOrders {
		m.lines = slices.DeleteFunc(m.lines, func(line *rowDigest) bool {
			if line.is(restored) {
				restoredLines = append(restoredLines, line)
			}
			return line.is(restored)
		})
	}
	m.planWholeOrder(rows, lines)
	m.plan.addIfLong(rows, lines)

	alone, covered := len(m.rows) == 1 && len(m.lines) == 1, coverage{scan: m.scan, rows: rows}
	m.pair(exactly)
	m.pair(byValues)
	m.leaveOtherCharges(lines)
	m.pair(byProduct)
	if alone && len(m.rows) == 1 && !hasRejected && covered.includes(m.lines[0]) {
		m.pair(anyhow) // its product was corrected
	}
	m.addRows(lines)
	for _, line := range m.lines {
		if m.fields.Product && !hasRejected && !line.is(restored) && covered.includes(line) {
			m.plan.Lost = append(m.plan.Lost, LostLine{line.ref, line.order})
		}
	}

	// A copy that the owner restored stays a line in every later file.
	m.rows, m.lines = append(m.rows[:0], m.copies...), restoredLines
	m.pair(exactly)
	m.pair(byValues)
	m.pair(byProduct)
	m.plan.SumCents += m.plan.sumOfOrder(rows)
}

// planWholeOrder sets the fields of each row's plan that depend on the whole order.
func (m *matcher) planWholeOrder(rows, lines []rowDigest) {
	shared := RowPlan{
		WholeOrder: m.reading.Amounts == shop.AmountPerOrder && len(m.rows) > 1,
		Summary:    !m.fields.Product && len(m.rows) < len(lines) && !slices.ContainsFunc(lines, func(line rowDigest) bool { return line.is(refund | restored) }),
		Erased:     slices.ContainsFunc(rows, func(row rowDigest) bool { return row.is(erased) }),
	}
	for _, row := range m.copies {
		m.plan.Rows[row.ref].Erased = shared.Erased
	}
	for _, row := range m.rows {
		m.plan.Rows[row.ref] = shared
	}
}

// addRows makes new lines of the rows that found no stored one.
func (m *matcher) addRows(lines []rowDigest) {
	if len(m.rows) == 0 {
		return
	}
	lead := slices.MinFunc(m.rows, func(a, b *rowDigest) int { return cmp.Compare(a.ref, b.ref) })
	for _, row := range m.rows {
		r := &m.plan.Rows[row.ref]
		r.Action = NewLine
		if len(lines) > 0 {
			r.Order = lines[0].order
		} else if row != lead {
			m.firstRowOf[row.ref] = lead.ref
		}
	}
}

// matchEqualRows pairs equal rows that have no id with as many stored lines, so two equal purchases stay two.
func (m *matcher) matchEqualRows(rows, lines []rowDigest) {
	timed := func(s *rowDigest) bool { return s.clock != 0 }
	m.pair(exactly)
	m.pair(byMinute)
	if !slices.ContainsFunc(m.rows, timed) || !slices.ContainsFunc(m.lines, timed) {
		m.pair(byValues)
		m.pair(anyhow)
	}
	for i, row := range m.rows {
		m.plan.Rows[row.ref] = RowPlan{Action: NewLine, Nth: uint32(len(lines) + i + 1)}
	}
	for _, line := range m.lines {
		if m.scan.covers(line.day) && m.scan.speaksFor(line) && !m.unread.mayBe(*line) {
			m.plan.Absent = append(m.plan.Absent, int64(line.ref))
		}
	}
	for i := range rows {
		if !rows[i].is(rejected | cancelled | ruledCopy) {
			m.plan.SumCents += rows[i].amount
		}
	}
}
