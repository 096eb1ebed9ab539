package planner

import "tanda/backend/importer/parse"

// Pasted is where a stretch of rows starts that repeats an earlier one. Its rows are 0 if there is none.
type Pasted struct{ Row, EarlierRow int }

const (
	pastedRows    = 12      // so many in the same order are no coincidence
	mostStretches = 100_000 // that are remembered
)

// pasteFinder looks for rows that were pasted twice into a sheet with no id or time of day, where nothing else would show it.
type pasteFinder struct {
	found  Pasted
	sheet  *parse.Sheet
	recent []pastedRow // the latest, no two neighbours equal
	starts map[[pastedRows]uint32]int
}

type pastedRow struct {
	values uint32
	number int
}

func (p *pasteFinder) add(row *parse.Row, s *rowDigest) {
	if p.found.Row != 0 || s.is(numbered|rejected|review) || s.clock != 0 || s.day == 0 {
		return
	}
	if row.Sheet != p.sheet {
		p.sheet, p.recent, p.starts = row.Sheet, nil, map[[pastedRows]uint32]int{}
	}
	if len(p.starts) == mostStretches || len(p.recent) > 0 && p.recent[len(p.recent)-1].values == uint32(s.values) {
		return
	}
	p.recent = append(p.recent[max(len(p.recent)+1-pastedRows, 0):], pastedRow{uint32(s.values), row.RowNumber})
	if len(p.recent) < pastedRows {
		return
	}
	var stretch [pastedRows]uint32
	for i, r := range p.recent {
		stretch[i] = r.values
	}
	if earlier, seen := p.starts[stretch]; !seen {
		p.starts[stretch] = p.recent[0].number
	} else if isVaried(stretch) {
		p.found = Pasted{p.recent[0].number, earlier}
	}
}

// isVaried leaves out a stall that sells two or three things all day.
func isVaried(stretch [pastedRows]uint32) bool {
	distinct := map[uint32]bool{}
	for _, values := range stretch {
		distinct[values] = true
	}
	return len(distinct)*2 > pastedRows
}
