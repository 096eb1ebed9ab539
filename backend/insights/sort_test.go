package insights

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestKeysFarApartAreSortedToo(t *testing.T) {
	if got := sortedBy(rising(4), []int64{1 << 50, 3, 1 << 50, 1}); !slices.Equal(got, []int32{3, 1, 0, 2}) {
		t.Error(got)
	}
}

func TestLinesAreSortedNewestFirstAndThenByTheirPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	days, times := []dayCode{0, 19991231, 20260000, 20260131, 20260201, 20620101}, []int32{noClock, 1, 95959, 235959}
	var l lineTable
	var clocks []int32
	for range 300 {
		l.day, clocks = append(l.day, days[random.IntN(len(days))]), append(clocks, times[random.IntN(len(times))])
	}
	other := timeOrder{}.extended(l.day[50:60], clocks[50:60])
	l.timeOrder = other.extended(l.day[:200], clocks[:200]).extended(l.day, clocks)
	want := rising(len(clocks))
	slices.SortFunc(want, func(a, b int32) int {
		return cmp.Or(cmp.Compare(l.day[b], l.day[a]), cmp.Compare(clocks[b], clocks[a]), cmp.Compare(b, a))
	})
	if !slices.Equal(l.newest, want) {
		t.Errorf("got %v, want %v", l.newest, want)
	}
}
