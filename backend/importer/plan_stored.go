package importer

import (
	"bytes"
	"encoding/gob"
)

// storedPlan is a plan in few bytes: mostly, each row is the line after that of the row above.
type storedPlan struct {
	Stretches []stretch
	Lost      []lostLine
	Absent    []int64
}

// stretch is consecutive rows whose roles differ only in that Line and Order rise by one.
type stretch struct {
	First role
	Rows  uint32
}

// at returns the role of one of its rows, counted from 0.
func (s stretch) at(row uint32) role {
	s.First.Line += row
	s.First.Order += row
	return s.First
}

func (p *plan) encode() ([]byte, error) {
	var stretches []stretch
	for _, r := range p.Roles {
		if last := len(stretches) - 1; last >= 0 && r == stretches[last].at(stretches[last].Rows) {
			stretches[last].Rows++
		} else {
			stretches = append(stretches, stretch{r, 1})
		}
	}
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(storedPlan{stretches, p.Lost, p.Absent})
	return encoded.Bytes(), err
}

func decodePlan(encoded []byte) (*plan, error) {
	var stored storedPlan
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&stored); err != nil {
		return nil, err
	}
	p := &plan{Lost: stored.Lost, Absent: stored.Absent}
	for _, s := range stored.Stretches {
		for row := range s.Rows {
			p.Roles = append(p.Roles, s.at(row))
		}
	}
	return p, nil
}
