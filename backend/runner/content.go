package runner

import (
	"context"

	"tanda/backend/importer"
	"tanda/backend/store"
)

// content is what a name in the watched folder held when it was last read. It tells a file that was
// changed back, which must be imported again, from a copy of an old file, which must not.
type content struct {
	Hash string `json:"hash"`
	// Since is the latest import of anything that the name held before. It has overwritten those before it.
	Since int64 `json:"since"`
}

func contentOf(id string) store.Setting[content] {
	return store.Setting[content]{Name: "watched_file:" + id}
}

// changed reports whether the file may hold something else than when it was last read.
func (f file) changed() bool { return f.Hash == "" || f.Hash != f.last.Hash }

// identify learns a file's content, which may be known under another name.
func (t *importing) identify(ctx context.Context, f *file) (err error) {
	if f.Hash == "" {
		if f.Hash, err = importer.OnDisk(f.path).Hash(); err != nil {
			return err
		}
		if err := t.db.Watched().Remember(ctx, f.Fingerprint, f.Hash, f.saved); err != nil {
			return err
		}
	}
	if f.changed() {
		if err := t.recordChange(ctx, f); err != nil {
			return err
		}
	}
	f.WatchedFile, err = t.db.Watched().File(ctx, f.Fingerprint, f.last.Since)
	return err
}

func (t *importing) recordChange(ctx context.Context, f *file) error {
	previous, err := t.db.Watched().LastImportOf(ctx, f.last.Hash)
	if err != nil {
		return err
	}
	if f.last.Hash != "" { // what held this content the last time may have been settled since
		if err := t.db.Watched().Release(ctx, f.Hash); err != nil {
			return err
		}
	}
	f.last = content{Hash: f.Hash, Since: max(f.last.Since, previous)}
	return contentOf(f.id).Set(ctx, t.db, f.last)
}
