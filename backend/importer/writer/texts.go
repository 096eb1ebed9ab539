package writer

import (
	"context"

	"tanda/backend/importer/planner"
	"tanda/backend/store"
)

// TextIndex gives each distinct comment its id. It is loaded under the import lock, so no one else hands out ids.
type TextIndex struct {
	ids    map[uint64]int64 // by the hash of the body
	hashes []uint64         // by id, of the texts that were stored when it was loaded
	last   int64
}

// LoadTexts indexes the stored comments.
func LoadTexts(ctx context.Context, db *store.DB) (*TextIndex, error) {
	_, last, err := db.Lines().LastIDs(ctx)
	if err != nil {
		return nil, err
	}
	index := &TextIndex{ids: make(map[uint64]int64, last), hashes: make([]uint64, last+1), last: last}
	index.hashes[0] = planner.HashText("")
	return index, db.Lines().EachText(ctx, func(id int64, body string) {
		if id <= last { // a preview holds no lock, so more may have come
			index.hashes[id] = planner.HashText(body)
			index.ids[index.hashes[id]] = id
		}
	})
}

// HashOf returns the hash of a stored comment, or 0 if it was stored after the index was loaded.
func (t *TextIndex) HashOf(id int64) uint64 {
	if id >= int64(len(t.hashes)) {
		return 0
	}
	return t.hashes[id]
}

// intern returns a comment's id, and adds the comment to the chunk if it is new.
func (t *TextIndex) intern(body string, chunk *store.Chunk) int64 {
	if body == "" {
		return 0
	}
	hash := planner.HashText(body)
	id, known := t.ids[hash]
	if !known {
		t.last++
		id, t.ids[hash] = t.last, t.last
		chunk.Texts = append(chunk.Texts, store.Text{ID: id, Body: body})
	}
	return id
}
