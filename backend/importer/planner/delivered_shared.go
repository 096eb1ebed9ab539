package planner

import (
	"cmp"
	"slices"
)

// SharedWith returns the stored lines of a file's source, together with the delivered orders that the file
// also has. Those stay in the webhook's source, and the file's rows are matched to them instead of doubling them.
func (delivered Lines) SharedWith(scan *FileScan, stored Lines) Lines {
	var shared Lines
	for rest := delivered; len(rest) > 0; {
		lines := withKey(rest, rest[0].key)
		rest = rest[len(lines):]
		if !lines[0].is(numbered) {
			continue
		}
		rows, own := withKey(scan.digests, lines[0].key), withKey(stored, lines[0].key)
		for _, line := range lines {
			inFile := func(l rowDigest) bool {
				return l.order == line.order && slices.ContainsFunc(rows, func(row rowDigest) bool { return isSameSale(row, l) })
			}
			if slices.ContainsFunc(lines, inFile) && !slices.ContainsFunc(own, func(l rowDigest) bool { return l.day == line.day }) {
				shared = append(shared, line)
			}
		}
	}
	if len(shared) == 0 {
		return stored
	}
	shared = append(shared, stored...)
	slices.SortFunc(shared, earliestFirst)
	return shared
}

func isSameSale(row, line rowDigest) bool {
	return row.day == line.day && !row.is(review) && (row.named == line.named || row.named == 0 || line.named == 0) &&
		(row.product == line.product && row.product != uint32(HashText("")) || row.is(priced) && line.is(priced) && row.amount == line.amount)
}

// withKey returns the sorted digests that have a key.
func withKey(digests []rowDigest, key uint64) []rowDigest {
	from, _ := slices.BinarySearchFunc(digests, key, func(s rowDigest, key uint64) int { return cmp.Compare(s.key, key) })
	to := from
	for to < len(digests) && digests[to].key == key {
		to++
	}
	return digests[from:to]
}
