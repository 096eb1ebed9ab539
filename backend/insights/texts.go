package insights

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"hash/maphash"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// hashSeed keys the 64-bit hashes that stand in for strings too many to keep.
var hashSeed = maphash.MakeSeed()

// textTable is the distinct comments, by code. Code 0 is no comment.
type textTable struct {
	ids   []int64 // rising
	arena []byte  // every text, folded
	ends  []int   // where each ends in the arena
	alike []int32 // the first text that is equal but for case, accents and punctuation
	uses  []int32 // by alike code: on how many orders

	dishes   []uint16 // those that each text names
	dishEnds []int32  // where each text's end
}

func loadTextTable(ctx context.Context, q store.Querier) (*textTable, error) {
	var count, size int
	err := store.One(ctx, q, []any{&count, &size}, "SELECT count(*), coalesce(sum(octet_length(body)), 0) FROM texts")
	if err != nil {
		return nil, err
	}
	c := &textTable{
		ids: make([]int64, 1, count+1), ends: make([]int, 1, count+1), alike: make([]int32, 1, count+1),
		arena: make([]byte, 0, size), uses: make([]int32, count+1), dishEnds: make([]int32, 1, count+1),
	}
	var (
		id     int64
		body   sql.RawBytes
		gist   []byte
		firsts = make(map[uint64]int32, count)
	)
	return c, store.Each(ctx, q, []any{&id, &body}, func() error {
		start := len(c.arena)
		c.arena = shop.AppendFolded(c.arena, body)
		gist = shop.AppendGist(gist[:0], c.arena[start:])
		hash := maphash.Bytes(hashSeed, gist)
		first, seen := firsts[hash]
		if !seen {
			first = int32(len(c.ids))
			firsts[hash] = first
		}
		c.ids, c.ends, c.alike = append(c.ids, id), append(c.ends, len(c.arena)), append(c.alike, first)
		c.dishes = dishes().appendNamed(c.dishes, c.arena[start:])
		c.dishEnds = append(c.dishEnds, int32(len(c.dishes)))
		return nil
	}, "SELECT id, body FROM texts ORDER BY id")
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
