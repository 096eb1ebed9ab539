package store

import (
	"context"
	"time"

	"tanda/backend/shop"
)

// Watched is what is remembered of the files in the watched folder.
type Watched struct{ db *DB }

// Watched returns that part of the database.
func (db *DB) Watched() Watched { return Watched{db} }

// WatchedFile is one version of a file. All but its fingerprint holds for any file of equal content.
type WatchedFile struct {
	Fingerprint string
	Hash        string
	Imported    bool      // to the end, or undone since
	Held        shop.Code // why it is not imported without her, if so
}

// Declined is the hold on content that the owner said no to. It waits for nothing.
const Declined shop.Code = "declined"

// Remember records the content behind a fingerprint.
func (w Watched) Remember(ctx context.Context, fingerprint, hash string, saved time.Time) error {
	return w.db.exec(ctx, "INSERT OR REPLACE INTO watched_files VALUES (?, ?, ?)", fingerprint, hash, saved.UnixNano())
}

// Hold records why that content is not imported without her.
func (w Watched) Hold(ctx context.Context, hash string, code shop.Code) error {
	return w.db.exec(ctx, "INSERT OR REPLACE INTO held_files VALUES (?, ?)", hash, string(code))
}

// Release lets that content be tried again, unless the owner declined it.
func (w Watched) Release(ctx context.Context, hash string) error {
	return w.db.exec(ctx, "DELETE FROM held_files WHERE hash = ? AND code <> ?", hash, string(Declined))
}

// LastImportOf returns the id of the latest import of that content that was not undone, or 0.
func (w Watched) LastImportOf(ctx context.Context, hash string) (id int64, err error) {
	err = w.db.readers.QueryRowContext(ctx,
		"SELECT coalesce(max(id), 0) FROM imports WHERE hash = ? AND state <> 'undone'", hash).Scan(&id)
	return id, w.db.explain(err)
}

// File returns what is known of a fingerprint, leaving out the imports before firstImport.
// Its Hash is empty if nothing is known.
func (w Watched) File(ctx context.Context, fingerprint string, firstImport int64) (WatchedFile, error) {
	file := WatchedFile{Fingerprint: fingerprint}
	err := One(ctx, w.db.readers, []any{&file.Hash, &file.Imported, &file.Held}, `
		SELECT hash, hash IN (SELECT hash FROM imports WHERE state IN ('done', 'undone') AND id >= ?), coalesce(code, '')
		FROM watched_files LEFT JOIN held_files USING (hash) WHERE fingerprint = ?`, firstImport, fingerprint)
	return file, w.db.explain(err)
}

// Has reports whether that content was ever seen in the folder.
func (w Watched) Has(ctx context.Context, hash string) (seen bool, err error) {
	err = w.db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM watched_files WHERE hash = ?)", hash).Scan(&seen)
	return seen, w.db.explain(err)
}

// SourcesNewerThan names the sources that have values from after that time. An import's values
// are as new as its file, if that was seen in the folder, and otherwise as the import itself.
func (w Watched) SourcesNewerThan(ctx context.Context, saved time.Time) ([]string, error) {
	names, err := Column[string](ctx, w.db.readers, `
		SELECT DISTINCT s.name FROM imports i JOIN sources s ON s.id = source_id
		WHERE state <> 'undone' AND started_at > ?
		  AND hash NOT IN (SELECT hash FROM watched_files WHERE saved_at <= ?)`, stamp(saved), saved.UnixNano())
	return names, w.db.explain(err)
}
