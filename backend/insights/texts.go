package insights

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// textTable is the distinct comments, by code. Code 0 is no comment.
type textTable struct {
	ids   []int64  // rising
	arena []byte   // every text, folded
	ends  []int    // where each ends in the arena
	gists []uint64 // the hash of each, without case, accents and punctuation
	alike []int32  // the first text with the same gist

	dishes   []uint16 // those that each text names
	dishEnds []int32  // where each text's end
}

func newTextTable() textTable {
	return textTable{ids: []int64{0}, ends: []int{0}, gists: []uint64{0}, alike: []int32{0}, dishEnds: []int32{0}}
}

// precedes reports whether every text has a lower id than those, so that read can append them.
func (c *textTable) precedes(ids store.IDRanges) bool {
	return len(ids) == 0 || c.ids[len(c.ids)-1] < ids[0][0]
}

// read appends the texts that have those ids.
func (c *textTable) read(ctx context.Context, q store.Querier, ids store.IDRanges) error {
	if len(ids) == 0 {
		return nil
	}
	rows, ranges := ids.Rows("texts", "id")
	var count, size int
	if err := store.One(ctx, q, []any{&count, &size}, "SELECT count(*), coalesce(sum(octet_length(body)), 0) FROM "+rows, ranges); err != nil {
		return err
	}
	c.ids, c.ends, c.gists = slices.Grow(c.ids, count), slices.Grow(c.ends, count), slices.Grow(c.gists, count)
	c.arena, c.dishEnds = slices.Grow(c.arena, size), slices.Grow(c.dishEnds, count)
	var (
		id   int64
		body sql.RawBytes
		gist []byte
	)
	err := store.Each(ctx, q, []any{&id, &body}, func() error {
		start := len(c.arena)
		c.arena = shop.AppendFolded(c.arena, body)
		gist = shop.AppendGist(gist[:0], c.arena[start:])
		c.ids, c.ends, c.gists = append(c.ids, id), append(c.ends, len(c.arena)), append(c.gists, hashOf(gist))
		c.dishes = dishes().appendNamed(c.dishes, c.arena[start:])
		c.dishEnds = append(c.dishEnds, int32(len(c.dishes)))
		return nil
	}, "SELECT id, body FROM "+rows, ranges)
	c.findAlike()
	return err
}

// findAlike extends alike to the texts that were just read.
func (c *textTable) findAlike() {
	known := len(c.alike)
	firsts := make(map[uint64]int32, len(c.gists)-known)
	if known > 1 {
		eachAmong(c.gists[1:known], c.gists[known:], func(i int) { firsts[c.gists[i+1]] = c.alike[i+1] })
	}
	c.alike = slices.Grow(c.alike, len(c.gists)-known)
	for _, gist := range c.gists[known:] {
		first, seen := firsts[gist]
		if !seen {
			first = int32(len(c.alike))
			firsts[gist] = first
		}
		c.alike = append(c.alike, first)
	}
}

// code returns the code of a text's id, or 0 if it has none.
func (c *textTable) code(id int64) int32 {
	if uint64(id) < uint64(len(c.ids)) && c.ids[id] == id { // codes equal ids until a text is deleted
		return int32(id)
	}
	if at, found := slices.BinarySearch(c.ids, id); found {
		return int32(at)
	}
	return 0
}

func (c *textTable) dishesOf(code int32) []uint16 {
	return c.dishes[c.dishEnds[max(code-1, 0)]:c.dishEnds[code]]
}

// matching says, by code, which texts the filter accepts. It returns nil if the filter asks nothing of them.
func (c *textTable) matching(f Filter) []bool {
	words := bytes.Fields(shop.AppendFolded(nil, []byte(f.Search)))
	if len(words) == 0 && f.Text == 0 && f.Alike == 0 && f.Dish == "" {
		return nil
	}
	// The longest word tends to be the rarest, and spares looking for the others.
	slices.SortFunc(words, func(a, b []byte) int { return cmp.Or(len(b)-len(a), bytes.Compare(a, b)) })
	words = slices.CompactFunc(words, bytes.Equal)

	matches, equal, alike := make([]bool, len(c.ids)), c.code(f.Text), c.alike[c.code(f.Alike)]
	dish := dishes().find(f.Dish)
	for code := int32(1); int(code) < len(c.ids); code++ {
		matches[code] = (f.Text == 0 || code == equal) && (f.Alike == 0 || c.alike[code] == alike) &&
			(f.Dish == "" || slices.Contains(c.dishesOf(code), dish)) && c.holds(code, words)
	}
	return matches
}

func (c *textTable) holds(code int32, words [][]byte) bool {
	text := c.arena[c.ends[code-1]:c.ends[code]]
	for _, word := range words {
		if !bytes.Contains(text, word) {
			return false
		}
	}
	return true
}
