package store_test

import (
	"slices"
	"testing"

	"tanda/backend/store"
)

//tanda:race
func TestBothHalvesSeeTheSameLines(t *testing.T) {
	c := newCorrector(t)
	written := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 200 && err == nil; i++ {
			err = c.db.Exec(t.Context(), "UPDATE lines SET amount_cents = ?; UPDATE revisions SET token = random()", i)
		}
		written <- err
	}()
	for len(written) == 0 {
		amounts, err := store.InHalves(t.Context(), c.db, func(half store.Half) ([]int64, error) {
			return store.Column[int64](t.Context(), half, "SELECT amount_cents FROM lines WHERE product = 'Concha' AND "+half.Has("id", "lines"))
		})
		c.must(err)
		if all := slices.Concat(amounts[:]...); len(all) != 3 || len(amounts[1]) == 0 || slices.Min(all) != slices.Max(all) {
			t.Errorf("the halves are %v", amounts)
			break
		}
	}
	c.must(<-written)
}
