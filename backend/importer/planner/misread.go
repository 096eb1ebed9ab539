package planner

import (
	"maps"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// Misread is the stored lines that outdated readings made of a file's rows. Its zero value has none.
type Misread struct {
	// Of each line, whether a row can correct it. If not, it is removed and its row is added anew.
	correctable map[uint32]bool
	lines       []LostLine
}

// Add takes the lines that an outdated reading made, of a file that now has the current one.
func (m *Misread) Add(lines []int64, old, current parse.Reading) {
	if m.correctable == nil {
		m.correctable = map[uint32]bool{}
	}
	correctable := IsOutdated(current) || canCorrect(old, current)
	for _, line := range lines {
		m.correctable[uint32(line)] = correctable
	}
}

// canCorrect reports whether updating an old line leaves nothing of its reading. A row cannot
// take a field from its line, or change what names its order.
func canCorrect(old, current parse.Reading) bool {
	fields, before, now := current.Fields(), old.Layouts[0].Mapping(), current.Layouts[0].Mapping()
	dropsField := slices.ContainsFunc(old.Fields(), func(field shop.Field) bool { return !slices.Contains(fields, field) })
	same := func(field shop.Field) bool { return columns.SameHeader(before[field], now[field]) }
	return old.Kind() == current.Kind() && !dropsField && same(shop.FieldID) && (now[shop.FieldID] == "" || same(shop.FieldDate))
}

// Withhold returns the source's lines without those that no row can correct, so that none is paired with a row.
func (m *Misread) Withhold(stored Lines) Lines {
	if len(m.correctable) == 0 {
		return stored
	}
	return slices.DeleteFunc(stored, func(line rowDigest) bool {
		correctable, misread := m.correctable[line.ref]
		if misread {
			m.lines = append(m.lines, LostLine{line.ref, line.order})
		}
		return misread && !correctable
	})
}

// RemoveWithheld makes the plan remove the lines that Withhold took out, and counts them.
func (m *Misread) RemoveWithheld(p *Plan) int {
	if !slices.Contains(slices.Collect(maps.Values(m.correctable)), false) {
		return 0
	}
	p.LosesFirst = true
	return m.remove(p, func(line uint32) bool { return !m.correctable[line] })
}

// RemoveUnpaired makes the plan remove the lines that are no row under its reading, and counts them.
func (m *Misread) RemoveUnpaired(p *Plan) int {
	if len(m.lines) == 0 {
		return 0
	}
	claimed := p.claimedLines()
	return m.remove(p, func(line uint32) bool { return !claimed[line] })
}

func (m *Misread) remove(p *Plan, goes func(line uint32) bool) int {
	var removed []int64
	for _, line := range m.lines {
		if goes(line.Line) {
			p.Lost, removed = append(p.Lost, line), append(removed, int64(line.Line))
		}
	}
	slices.Sort(removed)
	p.DropAbsent(removed)
	return len(removed)
}
