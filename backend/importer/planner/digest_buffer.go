package planner

import (
	"cmp"
	"math/bits"
	"runtime"
	"runtime/debug"
	"slices"
)

// manyDigests take 14 MB.
const manyDigests = 250_000

// digestBuffer gathers digests in blocks, since one slice of a million would be copied over and over as it grew.
type digestBuffer struct {
	blocks [][]rowDigest
	size   int
}

func (b *digestBuffer) add(s rowDigest) {
	const blockSize = 4096
	if b.size%blockSize == 0 {
		b.blocks = append(b.blocks, make([]rowDigest, 0, blockSize))
	}
	last := &b.blocks[len(b.blocks)-1]
	*last, b.size = append(*last, s), b.size+1
}

// sorted brings each order together, its earliest row first, and empties the buffer. It is a bucket sort: keys are
// hashes, so grouping the digests by their first bits leaves only a few at a time to compare. BenchmarkSort shows the gain.
func (b *digestBuffer) sorted() []rowDigest {
	if b.size > manyDigests {
		// Sorting holds every digest twice. The second copy takes the room of the garbage, and
		// the collector must not take this peak for the size that the heap may grow from.
		debug.FreeOSMemory()
		defer runtime.GC()
	}
	width := bits.Len(uint(b.size / 8))
	bucket := func(s *rowDigest) uint64 { return s.key >> (64 - width) }
	next := make([]int32, 1<<width+1) // where each bucket's next rowDigest goes
	for _, block := range b.blocks {
		for i := range block {
			next[bucket(&block[i])+1]++
		}
	}
	for n := range len(next) - 1 {
		next[n+1] += next[n]
	}
	all := make([]rowDigest, b.size)
	for _, block := range b.blocks {
		for i := range block {
			n := bucket(&block[i])
			all[next[n]] = block[i]
			next[n]++
		}
	}
	*b = digestBuffer{}
	var start int32
	for _, end := range next {
		slices.SortFunc(all[start:end], earliestFirst)
		start = end
	}
	return all
}

func earliestFirst(a, b rowDigest) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Or(cmp.Compare(a.branch, b.branch), cmp.Compare(a.day, b.day), cmp.Compare(a.clock, b.clock), cmp.Compare(a.ref, b.ref))
}
