package store

import (
	"cmp"
	"encoding/json"
	"slices"
)

// IDRange is the first and the last of some consecutive ids.
type IDRange [2]int64

// IDRanges is a set of ids. The rows of a chunk are mostly consecutive, so it is short.
type IDRanges []IDRange

// rangesOf returns the set of those ids.
func rangesOf(ids []int64) (r IDRanges) {
	for _, id := range ids {
		r = r.with(id)
	}
	return r
}

func (r IDRanges) with(id int64) IDRanges {
	if n := len(r); n > 0 && r[n-1][1] == id-1 {
		r[n-1][1] = id
		return r
	}
	return append(r, IDRange{id, id})
}

// Merged returns the same ids in rising ranges that do not meet.
func (r IDRanges) Merged() (merged IDRanges) {
	for _, next := range slices.SortedFunc(slices.Values(r), func(a, b IDRange) int { return cmp.Compare(a[0], b[0]) }) {
		if n := len(merged); n > 0 && next[0]-1 <= merged[n-1][1] {
			merged[n-1][1] = max(merged[n-1][1], next[1])
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

// Rows returns what follows FROM to select the rows of a table whose key is in the set, and its one argument.
// If the set is merged they come once each and in order, since SQLite never reorders a CROSS JOIN.
func (r IDRanges) Rows(table, key string) (from, argument string) {
	list, _ := json.Marshal(append(IDRanges{}, r...)) // numbers always encode
	return "(SELECT value ->> 0 AS first_id, value ->> 1 AS last_id FROM json_each(?)) CROSS JOIN " +
		table + " ON " + key + " BETWEEN first_id AND last_id", string(list)
}
