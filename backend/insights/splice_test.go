package insights

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tanda/backend/store"
)

func TestSpliceReplacesTheRangesAndLeavesTheOldValuesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var ranges store.IDRanges
		var old, fresh, want []int64
		for id := range int64(12) {
			was := id < 9 && random.IntN(4) > 0
			is := was
			if random.IntN(3) == 0 {
				ranges, is = append(ranges, store.IDRange{id, id}), random.IntN(3) > 0
				if is {
					fresh = append(fresh, id)
				}
			}
			if was {
				old = append(old, id)
			}
			if is {
				want = append(want, id)
			}
		}
		before := slices.Clone(old)
		if got := splice(old, cutsFor(ranges.Merged(), old, fresh), fresh); !slices.Equal(got, want) || !slices.Equal(old, before) {
			t.Fatalf("%v with %v in %v became %v, and left %v", before, fresh, ranges, got, old)
		}
	}
}
