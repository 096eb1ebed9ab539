package importer

import (
	"cmp"
	"math/bits"
	"slices"
)

// pile gathers sightings in blocks, since one slice of a million would be copied over and over as it grew.
type pile struct {
	blocks [][]sighting
	size   int
}

func (p *pile) add(s sighting) {
	const blockSize = 4096
	if p.size%blockSize == 0 {
		p.blocks = append(p.blocks, make([]sighting, 0, blockSize))
	}
	last := &p.blocks[len(p.blocks)-1]
	*last, p.size = append(*last, s), p.size+1
}

// sorted brings each order together, its earliest row first. Keys are hashes, so dealing
// the sightings out by their first bits leaves only a few at a time to compare.
func (p *pile) sorted() []sighting {
	width := bits.Len(uint(p.size / 8))
	hand := func(s *sighting) uint64 { return s.key >> (64 - width) }
	next := make([]int32, 1<<width+1) // where each hand's next sighting goes
	for _, block := range p.blocks {
		for i := range block {
			next[hand(&block[i])+1]++
		}
	}
	for h := range len(next) - 1 {
		next[h+1] += next[h]
	}
	all := make([]sighting, p.size)
	for _, block := range p.blocks {
		for i := range block {
			h := hand(&block[i])
			all[next[h]] = block[i]
			next[h]++
		}
	}
	var start int32
	for _, end := range next {
		slices.SortFunc(all[start:end], earliestFirst)
		start = end
	}
	return all
}

func earliestFirst(a, b sighting) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Or(cmp.Compare(a.day, b.day), cmp.Compare(a.clock, b.clock), cmp.Compare(a.at, b.at))
}
