package insights

import "github.com/cespare/xxhash/v2"

// hashOf stands in for strings too many to keep. It is the same in every process, and 0 for an empty one.
func hashOf(text []byte) uint64 {
	if len(text) == 0 {
		return 0
	}
	return xxhash.Sum64(text)
}

// eachAmong visits, in order, the places of the hashes that are among the wanted ones.
func eachAmong(hashes, wanted []uint64, visit func(i int)) {
	var endings [1 << 16]bool // most hashes are ruled out by their last bits, which is quicker than by the map
	set := make(map[uint64]bool, len(wanted))
	for _, hash := range wanted {
		set[hash], endings[uint16(hash)] = true, true
	}
	for i, hash := range hashes {
		if endings[uint16(hash)] && set[hash] {
			visit(i)
		}
	}
}
