package importer

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// replaceMisread keeps a new reading from doubling the rows of an old one. A row with no id is known by its values,
// so under another date order or other columns it looks new. The file is therefore also read as its source's
// earlier files were. If, read one way or the other, it holds most of the lines of one of them, it is that sheet again.
func (s *study) replaceMisread(ctx context.Context) error {
	if s.source.id == 0 || !slices.ContainsFunc(s.plan.Roles, func(r role) bool { return r.Part == newLine }) {
		return nil
	}
	imports, err := s.db.Imports().OfSource(ctx, s.source.id)
	if err != nil {
		return err
	}
	plans := map[string]*plan{} // by reading, since most of a source's files share one
	var claimed map[uint32]bool
	for _, earlier := range imports {
		var old reading
		if err := json.Unmarshal(earlier.Reading, &old); err != nil {
			return err
		}
		old = s.readAs(old)
		if !s.mayDouble(old) {
			continue
		}
		lines, err := s.db.Imports().LinesOf(ctx, earlier.ID)
		if err != nil {
			return err
		}
		if len(lines) == 0 || len(lines) >= 2*s.census.rows {
			continue
		}
		key := string(earlier.Reading)
		if plans[key] == nil {
			if plans[key], err = s.planAs(ctx, old); err != nil {
				return err
			}
		}
		if claimed == nil {
			claimed = s.plan.claimedLines()
		}
		unclaimed := slices.DeleteFunc(slices.Clone(lines), func(line int64) bool { return claimed[uint32(line)] })
		held := rowsHolding(unclaimed, plans[key], old)
		if missing := len(unclaimed) - len(held); 2*missing < len(lines) {
			s.reread += s.plan.replace(held, claimed)
		}
	}
	return nil
}

// readAs applies an earlier reading to the sheets of this file, so that each row keeps its position.
func (s *study) readAs(old reading) reading {
	layouts := make([]columns.Layout, len(s.reading.Layouts))
	for i, layout := range s.reading.Layouts {
		layouts[i] = s.tables[layout.Sheet].Imitate(old.Layouts)
		layouts[i].Sheet = layout.Sheet
	}
	old.Layouts = layouts
	fields := old.fields()
	old.Identity = slices.DeleteFunc(old.Identity, func(field shop.Field) bool { return !slices.Contains(fields, field) })
	return old
}

// mayDouble reports whether a row that an earlier reading stored could look new under this one.
func (s *study) mayDouble(old reading) bool {
	sameColumns := slices.EqualFunc(s.reading.Layouts, old.Layouts, func(a, b columns.Layout) bool {
		return a.PerUnit == b.PerUnit && maps.EqualFunc(a.Columns, b.Columns, slices.Equal)
	})
	if sameColumns && s.reading.ReadsAlike(old.Conventions) {
		return false
	}
	sameIDs := slices.EqualFunc(s.reading.Layouts, old.Layouts, func(a, b columns.Layout) bool {
		return a.Column(shop.FieldID) == b.Column(shop.FieldID)
	})
	return !sameIDs || s.reading.Period != shop.Never || slices.ContainsFunc(s.plan.Roles, role.isNewWithoutID)
}

// planAs returns the plan that the file would have under another reading.
func (s *study) planAs(ctx context.Context, other reading) (*plan, error) {
	found, err := takeCensus(ctx, stream{book: s.book, reading: other, secrets: s.secrets})
	if err != nil {
		return nil, err
	}
	stored := &source{id: s.source.id}
	if err := (sources{stored}).loadLines(ctx, s.db, other.lens(), s.texts); err != nil {
		return nil, err
	}
	p, _ := match(found, stored.lines, other, 0)
	return p, nil
}

// rowsHolding returns, by position, the roles of the rows that an old reading's plan pairs with one of the sorted lines.
// An id alone is not enough, since ids can restart.
func rowsHolding(lines []int64, p *plan, old reading) map[int]role {
	held, byID := map[int]role{}, old.lens().fields.id
	for position, r := range p.Roles {
		_, found := slices.BinarySearch(lines, int64(r.Line))
		if found && (r.Part == sameLine || r.Part == knownLine && !byID) {
			held[position] = r
		}
	}
	return held
}

// claimedLines returns the lines that the plan pairs with a row, or removes.
func (p *plan) claimedLines() map[uint32]bool {
	claimed := map[uint32]bool{}
	for _, r := range p.Roles {
		claimed[r.Line] = true
	}
	for _, lost := range p.Lost {
		claimed[lost.Line] = true
	}
	return claimed
}

// replace makes each row take the place of the line that it was under an old reading, claims those lines and counts them.
// A row with no id updates that line, which so keeps the owner's corrections. An id names an order
// for good, so there the line is removed. A line stays if its row is now rejected.
func (p *plan) replace(old map[int]role, claimed map[uint32]bool) (replaced int) {
	for position, now := range p.Roles {
		was, held := old[position]
		if !held || now.Part == setAside {
			continue
		}
		if now.isNewWithoutID() {
			p.Roles[position] = role{Part: knownLine, Line: was.Line, Order: was.Order, WholeOrder: was.WholeOrder}
		} else {
			p.Lost = append(p.Lost, lostLine{was.Line, was.Order})
		}
		claimed[was.Line] = true
		replaced++
	}
	p.Absent = slices.DeleteFunc(p.Absent, func(line int64) bool { return claimed[uint32(line)] })
	return replaced
}

func (r role) isNewWithoutID() bool { return r.Part == newLine && r.Nth > 0 }
