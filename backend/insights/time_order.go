package insights

import (
	"cmp"
	"slices"
)

// timeOrder is the lines by date and time. Of two at one moment, the one stored later is the newer.
type timeOrder struct {
	newest []int32 // every line, newest first

	// What they were sorted by.
	days   []dayCode
	clocks []int32
}

// extended returns the order of lines with those dates and times. If they begin with the lines of o, only the rest are sorted.
func (o timeOrder) extended(days []dayCode, clocks []int32) timeOrder {
	known := len(o.newest)
	if known > len(days) || !slices.Equal(o.days, days[:known]) || !slices.Equal(o.clocks, clocks[:known]) {
		o, known = timeOrder{}, 0
	}
	newer := func(a, b int32) int {
		return cmp.Or(cmp.Compare(days[b], days[a]), cmp.Compare(max(clocks[b], 0), max(clocks[a], 0)), cmp.Compare(b, a))
	}
	merged, old := make([]int32, 0, len(days)), o.newest
	for _, i := range slices.Backward(oldestFirst(days[known:], clocks[known:])) {
		i += int32(known)
		at, _ := slices.BinarySearchFunc(old, i, newer)
		merged, old = append(append(merged, old[:at]...), i), old[at:]
	}
	return timeOrder{append(merged, old...), days, clocks}
}

func oldestFirst(days []dayCode, clocks []int32) []int32 {
	dayKeys, clockKeys := make([]int32, len(days)), make([]int32, len(days))
	for i, day := range days {
		// A year of 512 days leaves sortedBy fewer values to count than one of 10,000.
		dayKeys[i], clockKeys[i] = int32(day/10000*512+day/100%100*32+day%100), max(clocks[i], 0)
	}
	return sortedBy(sortedBy(rising(len(days)), clockKeys), dayKeys)
}
