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
	// Since is the ID of the latest import of the name's earlier contents. Imports before it no longer count as
	// imports of this file, because it overwrote them.
	Since int64 `json:"since"`
}

func contentOf(id string) store.Setting[content] {
	return store.Setting[content]{Name: "watched_file:" + id}
}

// changed reports whether the file may hold something else than when it was last read.
func (f file) changed() bool { return f.Hash == "" || f.Hash != f.last.Hash }

// identify learns a file's content, which may be known under another name.
func (p *importPass) identify(ctx context.Context, f *file) (err error) {
	if f.Hash == "" {
		f.Hash, err = importer.OnDisk(f.path).Hash()
		if err != nil {
			return err
		}
		if err := p.db.Watched().Remember(ctx, f.Fingerprint, f.Hash, f.saved); err != nil {
			return err
		}
	}
	if f.changed() {
		if err := p.recordChange(ctx, f); err != nil {
			return err
		}
	}
	f.WatchedFile, err = p.db.Watched().File(ctx, f.Fingerprint, f.last.Since)
	return err
}

func (p *importPass) recordChange(ctx context.Context, f *file) error {
	previous, err := p.db.Watched().LastImportOf(ctx, f.last.Hash)
	if err != nil {
		return err
	}
	if f.last.Hash != "" { // the reason for holding this content last time may be gone
		if err := p.db.Watched().Release(ctx, f.Hash); err != nil {
			return err
		}
	}
	f.last = content{Hash: f.Hash, Since: max(f.last.Since, previous)}
	return contentOf(f.id).Set(ctx, p.db, f.last)
}
