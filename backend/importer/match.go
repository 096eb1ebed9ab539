package importer

import (
	"cmp"
	"slices"

	"tanda/backend/shop"
)

// matcher makes the plan, one order at a time. It never matches by similarity: only by an order's
// number, a product's name and equal values.
type matcher struct {
	census  *census
	reading reading
	fields  fieldSet

	plan  plan
	leads map[uint32]uint32 // for the further rows of a new order, the position of its first
	sum   int64             // of the rows that count

	// The rows and lines of the order at hand that are not yet paired.
	rows, lines, copies []*sighting
}

// match returns the plan and the file's sum. New lines are numbered from after lastLine.
func match(c *census, stored []sighting, r reading, lastLine int64) (*plan, int64) {
	m := matcher{census: c, reading: r, fields: r.lens().fields, leads: map[uint32]uint32{}}
	m.plan.Roles = make([]role, c.rows)
	doubted := numbersInDoubt(c.sightings)
	for rows, lines := range orders(c.sightings, stored, r.Period) {
		m.rows, m.lines, m.copies = pointers(m.rows, rows), pointers(m.lines, lines), m.copies[:0]
		switch {
		case len(rows) > 0 && rows[0].is(numbered):
			m.matchOrder(rows, lines, doubted[rows[0].key])
		case len(rows) > 0 || !lines[0].is(numbered):
			m.matchEqualRows(rows, lines)
		}
	}
	m.plan.numberNewLines(uint32(lastLine), m.leads)
	slices.Sort(m.plan.Absent)
	return &m.plan, m.sum
}

// numbersInDoubt returns the orders that have a rejected row. Its date may be unknown, so periods play no part.
func numbersInDoubt(rows []sighting) map[uint64]bool {
	doubted := map[uint64]bool{}
	for i := range rows {
		if rows[i].is(rejected) {
			doubted[rows[i].key] = true
		}
	}
	return doubted
}

// pointers lists the sightings that can be paired, in the room of reuse.
func pointers(reuse []*sighting, order []sighting) []*sighting {
	reuse = reuse[:0]
	for i := range order {
		if !order[i].is(rejected) {
			reuse = append(reuse, &order[i])
		}
	}
	return reuse
}

// matchOrder pairs the rows of one numbered order with its stored lines, the likest first.
// A doubted order has a rejected row, which may be any of its lines, so it loses none.
func (m *matcher) matchOrder(rows, lines []sighting, doubted bool) {
	if m.reading.Rows == shop.RowsAreOrders {
		m.setCopiesAside()
	} else if len(m.rows) > 1 {
		m.setRepeatedTabsAside()
	}
	var granted []*sighting // the copies that the owner restored, which only copies may pair with
	if len(m.copies) > 0 || m.reading.Rows == shop.RowsAreOrders {
		m.lines = slices.DeleteFunc(m.lines, func(line *sighting) bool {
			if line.is(restored) {
				granted = append(granted, line)
			}
			return line.is(restored)
		})
	}
	m.castRoles(rows, lines)
	m.plan.noteIfLong(rows, lines)

	alone, covered := len(m.rows) == 1 && len(m.lines) == 1, coverage{census: m.census, rows: rows}
	m.pair(exactly)
	m.pair(byValues)
	m.pair(byProduct)
	if alone && len(m.rows) == 1 && !doubted && covered.includes(m.lines[0]) {
		m.pair(anyhow) // its product was corrected
	}
	m.addRows(lines)
	for _, line := range m.lines {
		if m.fields.product && !doubted && !line.is(restored) && covered.includes(line) {
			m.plan.Lost = append(m.plan.Lost, lostLine{line.at, line.order})
		}
	}

	// A copy that the owner restored stays a line in every later file.
	m.rows, m.lines = append(m.rows[:0], m.copies...), granted
	m.pair(exactly)
	m.pair(byValues)
	m.pair(byProduct)
	m.sum += m.plan.sumOfOrder(rows)
}

// castRoles notes in each row's role what it takes the whole order to know.
func (m *matcher) castRoles(rows, lines []sighting) {
	shared := role{
		WholeOrder: m.reading.Amounts == shop.AmountPerOrder && len(m.rows) > 1,
		Summary:    !m.fields.product && len(m.rows) < len(lines) && !slices.ContainsFunc(lines, func(line sighting) bool { return line.is(refund | restored) }),
		Erased:     slices.ContainsFunc(rows, func(row sighting) bool { return row.is(erased) }),
	}
	for _, row := range m.copies {
		m.plan.Roles[row.at].Erased = shared.Erased
	}
	for _, row := range m.rows {
		m.plan.Roles[row.at] = shared
	}
}

// addRows makes new lines of the rows that found no stored one.
func (m *matcher) addRows(lines []sighting) {
	if len(m.rows) == 0 {
		return
	}
	lead := slices.MinFunc(m.rows, func(a, b *sighting) int { return cmp.Compare(a.at, b.at) })
	for _, row := range m.rows {
		r := &m.plan.Roles[row.at]
		if r.Part = newLine; len(lines) > 0 {
			r.Order = lines[0].order
		} else if row != lead {
			m.leads[row.at] = lead.at
		}
	}
}

// matchEqualRows pairs equal rows that have no id with as many stored lines, so two equal purchases stay two.
func (m *matcher) matchEqualRows(rows, lines []sighting) {
	timed := func(s *sighting) bool { return s.clock != 0 }
	m.pair(exactly)
	m.pair(byMinute)
	if !slices.ContainsFunc(m.rows, timed) || !slices.ContainsFunc(m.lines, timed) {
		m.pair(byValues)
		m.pair(anyhow)
	}
	for i, row := range m.rows {
		m.plan.Roles[row.at] = role{Part: newLine, Nth: uint32(len(lines) + i + 1)}
	}
	for _, line := range m.lines {
		if m.census.covers(line.day) {
			m.plan.Absent = append(m.plan.Absent, int64(line.at))
		}
	}
	for i := range rows {
		if !rows[i].is(rejected | cancelled | ruledCopy) {
			m.sum += rows[i].amount
		}
	}
}
