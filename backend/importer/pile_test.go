package importer

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tanda/backend/columns"
)

func TestPileSortsAsAPlainSortWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []int{0, 1, 7, 8, 4096, 10_000} {
		var (
			p    pile
			want []sighting
		)
		for at := range size {
			s := sighting{key: hashText(string(rune(random.IntN(size)))), day: columns.Day(random.IntN(3)), at: uint32(at)}
			p.add(s)
			want = append(want, s)
		}
		if slices.SortFunc(want, earliestFirst); !slices.Equal(p.sorted(), want) {
			t.Errorf("%d sightings came out in another order", size)
		}
	}
}
