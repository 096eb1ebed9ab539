package insights

import (
	"slices"
	"sort"

	"tanda/backend/store"
)

// cut takes out the old values [from:to], and puts that many fresh ones in their place.
type cut struct {
	from, to, fresh int
}

// cutsFor returns a cut for each range, given the rising ids of the old rows and of the fresh ones.
func cutsFor(ranges store.IDRanges, old, fresh []int64) []cut {
	cuts := make([]cut, len(ranges))
	for i, r := range ranges {
		cuts[i].from, cuts[i].to = within(old, r)
		from, to := within(fresh, r)
		cuts[i].fresh = to - from
	}
	return cuts
}

// within returns the stretch of rising ids that lies in a range.
func within(ids []int64, r store.IDRange) (from, to int) {
	from, _ = slices.BinarySearch(ids, r[0])
	return from, sort.Search(len(ids), func(i int) bool { return ids[i] > r[1] })
}

// splice makes the cuts, and changes no value of old, which a query may be reading. It copies old only if one differs.
func splice[T comparable](old []T, cuts []cut, fresh []T) []T {
	if len(old) == 0 {
		return fresh
	}
	for len(cuts) > 0 && slices.Equal(old[cuts[0].from:cuts[0].to], fresh[:cuts[0].fresh]) {
		cuts, fresh = cuts[1:], fresh[cuts[0].fresh:]
	}
	if len(cuts) == 0 || cuts[0].from == len(old) {
		return append(old, fresh...)
	}
	spliced, next := make([]T, 0, len(old)+len(fresh)), 0
	for _, c := range cuts {
		spliced = append(append(spliced, old[next:c.from]...), fresh[:c.fresh]...)
		next, fresh = c.to, fresh[c.fresh:]
	}
	return append(spliced, old[next:]...)
}
