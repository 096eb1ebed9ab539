package planner

import (
	"maps"
	"slices"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// ReadAs applies an earlier reading to the sheets of this file, so that each row keeps its position.
func ReadAs(old, current parse.Reading, tables []columns.Table) parse.Reading {
	layouts := make([]columns.Layout, len(current.Layouts))
	for i, layout := range current.Layouts {
		layouts[i] = tables[layout.Sheet].Imitate(old.Layouts)
		layouts[i].Sheet = layout.Sheet
	}
	old.Layouts = layouts
	fields := old.Fields()
	old.Identity = slices.DeleteFunc(old.Identity, func(field shop.Field) bool { return !slices.Contains(fields, field) })
	return old
}

// AddsLines reports whether any row is new.
func (p *Plan) AddsLines() bool {
	return slices.ContainsFunc(p.Rows, func(r RowPlan) bool { return r.Action == NewLine })
}

// MayDouble reports whether a row that an old reading stored could look new in this plan, made under the current one.
func (p *Plan) MayDouble(old, current parse.Reading) bool {
	sameColumns := slices.EqualFunc(current.Layouts, old.Layouts, func(a, b columns.Layout) bool {
		now := maps.Clone(a.Columns)
		if !b.Has(shop.FieldBranch) { // Align matches the lines that were stored with none
			delete(now, shop.FieldBranch)
		}
		return a.PerUnit == b.PerUnit && a.RowRules.ByMoment == b.RowRules.ByMoment && maps.EqualFunc(now, b.Columns, slices.Equal)
	})
	if sameColumns && current.ReadsAlike(old.Conventions) {
		return false
	}
	sameIDs := slices.EqualFunc(current.Layouts, old.Layouts, func(a, b columns.Layout) bool {
		return a.Column(shop.FieldID) == b.Column(shop.FieldID) && a.Column(shop.FieldBranch) == b.Column(shop.FieldBranch) &&
			!a.RowRules.ByMoment && !b.RowRules.ByMoment
	})
	return !sameIDs || current.Period != shop.Never || slices.ContainsFunc(p.Rows, RowPlan.isNewWithoutID)
}

// Replacer amends a plan, so that rows replace the lines that an old reading made of them.
type Replacer struct {
	plan     *Plan
	byMoment bool            // under the current reading
	claimed  map[uint32]bool // filled on first use
}

// NewReplacer returns a Replacer that changes the plan in place.
func NewReplacer(plan *Plan, current parse.Reading) *Replacer {
	return &Replacer{plan: plan, byMoment: goesByMoment(current)}
}

// Replace takes the sorted lines of one earlier import, and the plan that the file has under that import's reading.
// If the file holds most of those lines, read one way or the other, it is the same sheet again and its rows
// replace them. It returns how many were replaced.
func (r *Replacer) Replace(lines []int64, old parse.Reading, oldPlan *Plan) int {
	if r.claimed == nil {
		r.claimed = r.plan.claimedLines()
	}
	unclaimed := slices.DeleteFunc(slices.Clone(lines), func(line int64) bool { return r.claimed[uint32(line)] })
	held := rowsHolding(unclaimed, oldPlan, old)
	if missing := len(unclaimed) - len(held); 2*missing >= len(lines) {
		return 0
	}
	return r.plan.replace(held, r.claimed, goesByMoment(old) && !r.byMoment)
}

// rowsHolding returns, by position, the plans of the rows that an old reading's plan pairs with one of the sorted lines.
// An id alone is not enough, since ids can restart.
func rowsHolding(lines []int64, p *Plan, old parse.Reading) map[int]RowPlan {
	held, byID := map[int]RowPlan{}, newDigester(old).fields.ID
	for position, r := range p.Rows {
		_, found := slices.BinarySearch(lines, int64(r.Line))
		if found && (r.Action == SameLine || r.Action == KnownLine && !byID) {
			held[position] = r
		}
	}
	return held
}

// claimedLines returns the lines that the plan pairs with a row, or removes.
func (p *Plan) claimedLines() map[uint32]bool {
	claimed := map[uint32]bool{}
	for _, r := range p.Rows {
		claimed[r.Line] = true
	}
	for _, lost := range p.Lost {
		claimed[lost.Line] = true
	}
	return claimed
}

// replace makes each row take the place of the line that it was under an old reading, claims those lines and counts them.
// A row with no id updates that line, which keeps her corrections. A line's id cannot change,
// so for a row that has or had an id the old line is removed. A line stays if its row is now rejected.
func (p *Plan) replace(old map[int]RowPlan, claimed map[uint32]bool, idsDropped bool) (replaced int) {
	for position, now := range p.Rows {
		was, held := old[position]
		if !held || now.Action == SkipOrReject {
			continue
		}
		if now.isNewWithoutID() && !idsDropped {
			p.Rows[position] = RowPlan{Action: KnownLine, Line: was.Line, Order: was.Order, WholeOrder: was.WholeOrder}
		} else {
			p.Lost = append(p.Lost, LostLine{was.Line, was.Order})
		}
		claimed[was.Line] = true
		replaced++
	}
	p.Absent = slices.DeleteFunc(p.Absent, func(line int64) bool { return claimed[uint32(line)] })
	return replaced
}

func (r RowPlan) isNewWithoutID() bool { return r.Action == NewLine && r.Nth > 0 }
