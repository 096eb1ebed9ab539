package insights

import (
	"cmp"
	"slices"
)

// mostCounted is the widest spread of keys that is sorted by counting, which takes memory for every value between.
const mostCounted = 1 << 24

// rising returns the numbers from 0 up to n.
func rising(n int) []int32 {
	all := make([]int32, n)
	for i := range all {
		all[i] = int32(i)
	}
	return all
}

// sortedBy returns all the lines by a key, which has a value for each. Equal ones keep their order.
func sortedBy[K int32 | int64](lines []int32, key []K) []int32 {
	if len(lines) == 0 {
		return lines
	}
	least, greatest, sorted := key[lines[0]], key[lines[0]], true
	for _, i := range lines {
		sorted = sorted && key[i] >= greatest
		least, greatest = min(least, key[i]), max(greatest, key[i])
	}
	if sorted {
		return lines
	}
	if uint64(greatest-least) > mostCounted {
		slices.SortStableFunc(lines, func(a, b int32) int { return cmp.Compare(key[a], key[b]) })
		return lines
	}
	starts := make([]int32, greatest-least+2)
	for _, k := range key {
		starts[k-least+1]++
	}
	for k := 1; k < len(starts); k++ {
		starts[k] += starts[k-1]
	}
	result := make([]int32, len(lines))
	for _, i := range lines {
		start := &starts[key[i]-least]
		result[*start] = i
		*start++
	}
	return result
}
