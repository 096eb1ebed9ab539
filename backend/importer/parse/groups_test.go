package parse

import (
	"iter"
	"slices"
	"strings"
	"testing"
)

func TestGroupsAreBoundedInRowsAndInBytes(t *testing.T) {
	for bytes, want := range map[int][]int{10: {5, 2}, groupBytes / 3: {4, 3}, groupBytes / 2: {2, 2, 2, 1}} {
		var next Row
		next.Comment = strings.Repeat("x", bytes)
		rows := func(yield func(*Row, error) bool) {
			for range 7 {
				if !yield(&next, nil) {
					return
				}
			}
		}
		for _, groups := range []iter.Seq2[[]Row, error]{Groups(t.Context(), rows, 5), ahead(t.Context(), rows, 5)} {
			var got []int
			for group, err := range groups {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, len(group))
			}
			if !slices.Equal(got, want) {
				t.Errorf("rows of %d bytes came in groups of %v, want %v", bytes, got, want)
			}
		}
	}
}
