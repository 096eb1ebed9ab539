package planner

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tanda/backend/columns"
)

func TestDigestBufferSortsAsAPlainSortWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range []int{0, 1, 7, 8, 4096, 10_000} {
		var (
			p    digestBuffer
			want []rowDigest
		)
		for at := range size {
			s := rowDigest{key: HashText(string(rune(random.IntN(size)))), day: columns.Day(random.IntN(3)), ref: uint32(at)}
			p.add(s)
			want = append(want, s)
		}
		slices.SortFunc(want, earliestFirst)
		if !slices.Equal(p.sorted(), want) {
			t.Errorf("%d digests came out in another order", size)
		}
	}
}

func BenchmarkSort(b *testing.B) {
	var buffer digestBuffer
	random := rand.New(rand.NewPCG(1, 0))
	for position := range uint32(1_000_000) {
		buffer.add(rowDigest{key: random.Uint64(), ref: position})
	}
	b.Run("buckets", func(b *testing.B) {
		for b.Loop() {
			buffer.sorted()
		}
	})
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			slices.SortFunc(slices.Concat(buffer.blocks...), earliestFirst)
		}
	})
}
