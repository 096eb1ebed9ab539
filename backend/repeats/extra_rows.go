package repeats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tanda/backend/shop"
)

// ExtraRows is the rows that she can delete from one sheet.
type ExtraRows struct {
	Place   string `json:"place"`   // the file, and its sheet if that has another name
	Numbers string `json:"numbers"` // as in "3–5, 7"
}

// toClean lists the copies that her sheets still hold.
func (i Incident) toClean() []ExtraRows {
	var places []string
	rows := map[string][]int{}
	for _, order := range i.Repeated {
		for _, c := range order.Copies {
			if c.Verdict == shop.IsReal || !order.stillHas(c) {
				continue
			}
			place := strings.Join(slices.Compact([]string{c.File, cmp.Or(c.Sheet, c.File)}), ", ")
			if rows[place] == nil {
				places = append(places, place)
			}
			rows[place] = append(rows[place], c.Row.Row)
		}
	}
	all := []ExtraRows{}
	for _, place := range places {
		all = append(all, ExtraRows{place, ranges(rows[place])})
	}
	return all
}

func ranges(rows []int) string {
	slices.Sort(rows)
	var parts []string
	for len(rows) > 0 {
		run := 1
		for run < len(rows) && rows[run] <= rows[run-1]+1 {
			run++
		}
		part := strconv.Itoa(rows[0])
		if rows[run-1] > rows[0] {
			part += "–" + strconv.Itoa(rows[run-1])
		}
		parts, rows = append(parts, part), rows[run:]
	}
	return strings.Join(parts, ", ")
}
