package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tanda/backend/shop"
)

// Imports keeps the record of each import.
type Imports struct{ db *DB }

// Imports returns that part of the database.
func (db *DB) Imports() Imports { return Imports{db} }

// ImportSetup is how an import reads its file. Both parts are the importer's own, and opaque here.
type ImportSetup struct {
	Source  int64
	Reading []byte // JSON
	Plan    []byte
}

// Begin records a new import and its first run, and returns it with the id of its source, which may be new.
// The source takes the name that the import gives it. The import replaces any unfinished one, whose undo step it then shares.
func (s Imports) Begin(ctx context.Context, imp shop.Import, setup ImportSetup) (shop.Import, int64, error) {
	imp.StartedAt = s.db.Now()
	doubts, err := json.Marshal(append([]shop.Doubt{}, imp.Doubts...))
	if err != nil {
		return imp, 0, err
	}
	err = s.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var err error
		setup.Source, err = nameSource(ctx, tx, setup.Source, imp.Source)
		if err != nil {
			return err
		}
		replaced, err := Column[int64](ctx, tx, "UPDATE imports SET state = 'replaced', path = '' WHERE state = 'paused' RETURNING undo_step")
		if err != nil {
			return err
		}
		if err := tx.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) + 1 FROM imports").Scan(&imp.ID); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO imports (id, source_id, undo_step, state, file, path, hash, reading, file_rows, chunk_rows,
			                     sum_cents, stated_cents, started_at, doubts)
			VALUES (?1, ?2, ?3, 'paused', ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?14);
			INSERT INTO runs (import_id, first_row, started_at) VALUES (?1, 0, ?12);
			DELETE FROM import_plans;
			INSERT INTO import_plans (import_id, plan) VALUES (?1, ?13);
			DELETE FROM absent_lines WHERE import_id IN (SELECT id FROM imports WHERE source_id = ?2)`,
			imp.ID, setup.Source, append(replaced, imp.ID)[0], imp.File, imp.Path, imp.Hash, string(setup.Reading),
			imp.FileRows, imp.ChunkRows, imp.SumCents, imp.StatedCents, stamp(imp.StartedAt), setup.Plan, string(doubts))
		return err
	})
	return imp, setup.Source, err
}

// nameSource adds a source if its id is 0, and otherwise renames it. It returns the id.
func nameSource(ctx context.Context, tx *sql.Tx, id int64, name string) (int64, error) {
	if id == 0 {
		err := tx.QueryRowContext(ctx, "INSERT INTO sources (name) VALUES (?) RETURNING id", name).Scan(&id)
		return id, err
	}
	renamed, err := Column[int64](ctx, tx, "UPDATE sources SET name = ?2 WHERE id = ?1 AND name <> ?2 COLLATE BINARY RETURNING id", id, name)
	if len(renamed) == 0 {
		return id, err
	}
	return id, touchRows(ctx, tx, ordersRevision, Changes{}) // lines know their source by its id
}

// StartRun records that an import is being resumed, from the file at that path.
func (s Imports) StartRun(ctx context.Context, id int64, path string) error {
	return s.db.exec(ctx, `
		UPDATE imports SET path = ?2 WHERE id = ?1 AND ?2 <> '';
		INSERT INTO runs (import_id, first_row, started_at) SELECT id, rows, ?3 FROM imports WHERE id = ?1`,
		id, path, stamp(s.db.Now()))
}

// EndRun records how a run stopped short of the end. A damaged file fails its import, which then blocks nothing.
func (s Imports) EndRun(ctx context.Context, id int64, code shop.Code) error {
	return s.db.exec(ctx, `
		UPDATE runs SET ended_at = ?2, error_code = nullif(?3, '') WHERE id = (SELECT max(id) FROM runs WHERE import_id = ?1);
		UPDATE imports SET state = 'failed', path = '' WHERE id = ?1 AND state = 'paused' AND ?4;
		DELETE FROM import_plans WHERE import_id = ?1 AND ?4`,
		id, stamp(s.db.Now()), string(code), code == shop.DamagedFile)
}

// ImportSetup returns how an unfinished import reads its file.
func (s Imports) ImportSetup(ctx context.Context, id int64) (ImportSetup, error) {
	var setup ImportSetup
	err := s.db.readers.QueryRowContext(ctx,
		"SELECT source_id, reading, plan FROM imports JOIN import_plans ON import_id = id WHERE id = ?", id,
	).Scan(&setup.Source, &setup.Reading, &setup.Plan)
	return setup, s.db.explain(err)
}

// Get returns one import.
func (s Imports) Get(ctx context.Context, id int64) (shop.Import, error) {
	found, err := s.where(ctx, "i.id = ?", id)
	if err != nil {
		return shop.Import{}, err
	}
	if len(found) == 0 {
		return shop.Import{}, shop.Fail(shop.NotFound, "import.unknown", nil)
	}
	return found[0], nil
}

// Unfinished returns the import that waits to be resumed, if there is one.
func (s Imports) Unfinished(ctx context.Context) (shop.Import, bool, error) {
	found, err := s.where(ctx, "state = 'paused'")
	if len(found) == 0 {
		return shop.Import{}, false, err
	}
	return found[0], true, err
}

// All returns every import, newest first.
func (s Imports) All(ctx context.Context) ([]shop.Import, error) {
	return s.where(ctx, "true")
}

func (s Imports) where(ctx context.Context, condition string, args ...any) ([]shop.Import, error) {
	found, err := All(ctx, s.db.readers, func(i *shop.Import) []any {
		return []any{
			&i.ID, &i.State, &i.File, &i.Path, &i.Hash, &i.Source, &i.FileRows, &i.ChunkRows, scanTime(&i.StartedAt),
			scanJSON(&i.SheetsLeftOut), &i.SumCents, &i.StatedCents, &i.Absent, &i.Kind, scanJSON(&i.Doubts), &i.Delivered,
			&i.Rows, &i.Added, &i.Updated, &i.Unchanged, &i.Copies, &i.Skipped, &i.Rejected, &i.Removed, &i.Chunks,
		}
	}, `
		SELECT i.id, state, file, path, hash, s.name, file_rows, chunk_rows, started_at,
		       coalesce(reading -> 'left_out', '[]'), sum_cents, stated_cents, (SELECT count(*) FROM absent_lines WHERE import_id = i.id),
		       iif(reading ->> '$.layouts[0].reviews', 'reviews', 'orders'), doubts, delivered,
		       rows, added, updated, unchanged, copies, skipped, rejected, removed, chunks
		FROM imports i JOIN sources s ON s.id = source_id
		WHERE `+condition+" ORDER BY i.id DESC", args...)
	return found, s.db.explain(err)
}

// Source is a shop or a till, with how its latest file was read.
type Source struct {
	ID      int64
	Name    string
	Reading []byte
	Undone  bool // all its imports were undone, perhaps for being read wrongly

	Delivered bool // it is the webhook's, and has no files
}

// Sources returns every source, the most recently used first.
func (s Imports) Sources(ctx context.Context) ([]Source, error) {
	sources, err := All(ctx, s.db.readers, func(s *Source) []any { return []any{&s.ID, &s.Name, &s.Reading, &s.Undone, &s.Delivered} }, `
		SELECT s.id, s.name, i.reading, i.state = 'undone', i.delivered
		FROM sources s JOIN imports i ON i.id = (
			SELECT id FROM imports WHERE source_id = s.id ORDER BY state = 'undone', id DESC LIMIT 1)
		ORDER BY i.id DESC`)
	return sources, s.db.explain(err)
}
