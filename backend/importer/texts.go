package importer

import (
	"context"

	"tanda/backend/store"
)

// textIndex gives each distinct comment its id. It is loaded under the import lock, so no one else hands out ids.
type textIndex struct {
	ids    map[uint64]int64 // by the hash of the body
	hashes []uint64         // by id, of the texts that were stored when it was loaded
	last   int64
}

func loadTexts(ctx context.Context, db *store.DB) (*textIndex, error) {
	_, last, err := db.Lines().LastIDs(ctx)
	if err != nil {
		return nil, err
	}
	index := &textIndex{ids: make(map[uint64]int64, last), hashes: make([]uint64, last+1), last: last}
	index.hashes[0] = hashText("")
	return index, db.Lines().EachText(ctx, func(id int64, body string) {
		if id <= last { // a preview holds no lock, so more may have come
			index.hashes[id] = hashText(body)
			index.ids[index.hashes[id]] = id
		}
	})
}

func (t *textIndex) hashOf(id int64) uint64 {
	if id >= int64(len(t.hashes)) {
		return 0
	}
	return t.hashes[id]
}

// intern returns a comment's id, and adds the comment to the chunk if it is new.
func (t *textIndex) intern(body string, chunk *store.Chunk) int64 {
	if body == "" {
		return 0
	}
	hash := hashText(body)
	id, known := t.ids[hash]
	if !known {
		t.last++
		id, t.ids[hash] = t.last, t.last
		chunk.Texts = append(chunk.Texts, store.Text{ID: id, Body: body})
	}
	return id
}
