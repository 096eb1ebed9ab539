package planner

import (
	"cmp"
	"slices"

	"tanda/backend/columns"
)

// storedOrder is a numbered order of the source, and whether the file names it.
type storedOrder struct {
	lines []rowDigest
	held  bool
}

// unreadRows are a file's rejected rows that name no stored order. Any of them may be a stored row that seems to be gone.
type unreadRows struct {
	days    map[columns.Day]bool
	amounts map[int64]bool // of those with no date
	blank   bool           // one has no date, amount or id
}

func (u *unreadRows) add(row *rowDigest) {
	switch {
	case row.day != 0:
		u.days[row.day] = true
	case row.is(priced):
		u.amounts[row.amount] = true
	case !row.is(numbered):
		u.blank = true
	}
}

func (u *unreadRows) mayBe(line rowDigest) bool {
	return u.blank || u.days[line.day] || u.amounts[line.amount]
}

// findUnreadRows looks each rejected row up among the stored lines, which are sorted by key.
func findUnreadRows(rows []rowDigest, stored Lines) *unreadRows {
	u := &unreadRows{days: map[columns.Day]bool{}, amounts: map[int64]bool{}}
	for i := range rows {
		row := &rows[i]
		if !row.is(rejected) {
			continue
		}
		_, known := slices.BinarySearchFunc(stored, row.key, func(line rowDigest, key uint64) int { return cmp.Compare(line.key, key) })
		if !known || !row.is(numbered) {
			u.add(row)
		}
	}
	return u
}

// addAbsentOrders lists the lines of the stored numbered orders that the file should have and lacks.
func (m *matcher) addAbsentOrders(stored Lines, hasRejected map[uint64]bool) {
	dates := m.scan.orderDates(stored)
	var within []storedOrder
	for rows, lines := range orders(m.scan.digests, stored, m.reading.Period) {
		if len(lines) > 0 && lines[0].is(numbered) && dates.include(leadOf(lines)) && (len(rows) > 0 || m.scan.speaksFor(leadOf(lines))) {
			within = append(within, storedOrder{lines: lines, held: len(rows) > 0 || hasRejected[lines[0].key]})
		}
	}
	for _, order := range spokenFor(within) {
		if order.held || slices.ContainsFunc(order.lines, m.unread.mayBe) {
			continue
		}
		for _, line := range order.lines {
			if !line.is(restored) {
				m.plan.Absent = append(m.plan.Absent, int64(line.ref))
			}
		}
	}
}

// DropAbsent takes the sorted lines off the list of the absent ones.
func (p *Plan) DropAbsent(lines []int64) {
	p.Absent = slices.DeleteFunc(p.Absent, func(line int64) bool {
		_, found := slices.BinarySearch(lines, line)
		return found
	})
}
