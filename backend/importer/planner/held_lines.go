package planner

import (
	"slices"

	"tanda/backend/importer/parse"
)

// HeldLines is the stored lines that a file holds. Its zero value has none.
type HeldLines struct {
	sure map[int64]bool // false for a line that shares only its id with a row, since ids can restart
}

// IsEmpty reports whether the file holds no line.
func (h *HeldLines) IsEmpty() bool { return len(h.sure) == 0 }

func (h *HeldLines) add(line uint32, sure bool) {
	if h.sure == nil {
		h.sure = map[int64]bool{}
	}
	h.sure[int64(line)] = h.sure[int64(line)] || sure
}

// AddByPlan adds the lines that the file's rows are paired with under a reading.
func (h *HeldLines) AddByPlan(p *Plan, r parse.Reading) {
	byID := newDigester(r).fields.ID
	for _, row := range p.Rows {
		if row.Action == SameLine || row.Action == KnownLine {
			h.add(row.Line, row.Action == SameLine || !byID)
		}
	}
}

// AddByFigures adds the lines that have the date, time and amount of a row, one line for each row.
func (h *HeldLines) AddByFigures(scan *FileScan, stored Lines) {
	type figures struct {
		moment
		amount int64
	}
	rows := map[figures]int{}
	for _, row := range scan.digests {
		if row.day != 0 && row.is(priced) {
			rows[figures{moment{row.day, row.clock}, row.amount}]++
		}
	}
	for _, line := range stored {
		if its := (figures{moment{line.day, line.clock}, line.amount}); rows[its] > 0 {
			rows[its]--
			h.add(line.ref, true)
		}
	}
}

// OfSameSheet takes the lines of an earlier import. If the file surely holds most of them it is the same
// sheet again, perhaps longer, and the lines that it holds are returned.
func (h *HeldLines) OfSameSheet(lines []int64) []int64 {
	count := 0
	for _, line := range lines {
		if h.sure[line] {
			count++
		}
	}
	if 2*count <= len(lines) {
		return nil
	}
	return slices.DeleteFunc(lines, func(line int64) bool {
		_, held := h.sure[line]
		return !held
	})
}
