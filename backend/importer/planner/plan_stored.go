package planner

import (
	"bytes"
	"encoding/gob"
)

// storedPlan is the gob in import_plans.plan. The field names of the stored types are part of the stored format.
// It takes few bytes because, mostly, each row is the line after that of the row above.
type storedPlan struct {
	Stretches []storedStretch
	Lost      []storedLostLine
	Absent    []int64

	LosesFirst, KeepAbsent, RemoveAbsent bool
}

// storedStretch is consecutive rows whose plans differ only in that Line and Order rise by one.
type storedStretch struct {
	First storedRow
	Rows  uint32
}

type storedRow struct {
	Line, Order, Nth            uint32
	Part                        uint8 // the Action
	WholeOrder, Summary, Erased bool
	SharesNumber                bool
}

type storedLostLine struct{ Line, Order uint32 }

// row returns the plan of one of the stretch's rows, counted from 0.
func (s storedStretch) row(i uint32) RowPlan {
	f := s.First
	return RowPlan{
		Line: f.Line + i, Order: f.Order + i, Nth: f.Nth, Action: Action(f.Part), WholeOrder: f.WholeOrder, Summary: f.Summary, Erased: f.Erased,
		SharesNumber: f.SharesNumber,
	}
}

// Encode returns the plan as it is stored.
func (p *Plan) Encode() ([]byte, error) {
	var stretches []storedStretch
	for _, r := range p.Rows {
		if last := len(stretches) - 1; last >= 0 && r == stretches[last].row(stretches[last].Rows) {
			stretches[last].Rows++
			continue
		}
		stretches = append(stretches, storedStretch{Rows: 1, First: storedRow{
			Line: r.Line, Order: r.Order, Nth: r.Nth, Part: uint8(r.Action), WholeOrder: r.WholeOrder, Summary: r.Summary, Erased: r.Erased,
			SharesNumber: r.SharesNumber,
		}})
	}
	stored := storedPlan{Stretches: stretches, Absent: p.Absent, LosesFirst: p.LosesFirst, KeepAbsent: p.KeepAbsent, RemoveAbsent: p.RemoveAbsent}
	for _, lost := range p.Lost {
		stored.Lost = append(stored.Lost, storedLostLine(lost))
	}
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(stored)
	return encoded.Bytes(), err
}

// DecodePlan reads what Encode wrote, in this release or an earlier one.
func DecodePlan(encoded []byte) (*Plan, error) {
	var stored storedPlan
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&stored); err != nil {
		return nil, err
	}
	p := &Plan{Absent: stored.Absent, LosesFirst: stored.LosesFirst, KeepAbsent: stored.KeepAbsent, RemoveAbsent: stored.RemoveAbsent}
	for _, lost := range stored.Lost {
		p.Lost = append(p.Lost, LostLine(lost))
	}
	for _, stretch := range stored.Stretches {
		for i := range stretch.Rows {
			p.Rows = append(p.Rows, stretch.row(i))
		}
	}
	return p, nil
}
