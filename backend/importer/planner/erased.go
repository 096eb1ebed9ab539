package planner

import (
	"cmp"

	"tanda/backend/importer/parse"
)

// MarkErased marks the orders of customers who were erased after the plan was made, since an
// order may have its phone on one row and its comment on another.
func (p *Plan) MarkErased(rows parse.Rows) error {
	orderOf := map[uint32]uint32{} // by line, since a copy names only that
	for _, r := range p.Rows {
		if r.Order != r.Line && r.Order != 0 {
			orderOf[r.Line] = r.Order
		}
	}
	order := func(r RowPlan) uint32 { return cmp.Or(orderOf[r.Line], r.Line) }
	theirs := map[uint32]bool{}
	for r, err := range rows {
		if err != nil {
			return err
		}
		if r.Erased && r.Number != "" && r.Position < len(p.Rows) {
			theirs[order(p.Rows[r.Position])] = true
		}
	}
	for i, r := range p.Rows {
		p.Rows[i].Erased = r.Erased || r.Action != SkipOrReject && theirs[order(r)]
	}
	return nil
}
