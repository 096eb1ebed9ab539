package store

import (
	"context"
	"database/sql"
	"time"

	"tanda/backend/shop"
)

// Connections keeps the Google Sheets that are refreshed by themselves.
type Connections struct{ db *DB }

// Connections returns that part of the database.
func (db *DB) Connections() Connections { return Connections{db} }

// Connection is a shop.Connection with what only a refresh needs.
type Connection struct {
	shop.Connection
	Link       string `json:"-"`
	KeyFileSum string
	Version    string        // of the cells that were last found to need no more importing
	Failures   int           // in a row
	Wait       time.Duration // that Google asked for at the last failure
	LastImport int64         // its latest import that was not undone, or 0
	Begun      bool          // it has an import, though perhaps an undone one
	Importing  bool          // the unfinished import is of this sheet
}

// All returns every connection, oldest first.
func (s Connections) All(ctx context.Context) ([]Connection, error) { return s.where(ctx, "true") }

// Get returns one connection.
func (s Connections) Get(ctx context.Context, id int64) (Connection, error) {
	found, err := s.where(ctx, "c.id = ?", id)
	if err != nil {
		return Connection{}, err
	}
	if len(found) == 0 {
		return Connection{}, shop.Fail(shop.NotFound, "connection.unknown", nil)
	}
	return found[0], nil
}

func (s Connections) where(ctx context.Context, condition string, args ...any) ([]Connection, error) {
	type row struct {
		Connection
		why     shop.Error
		synced  time.Time
		seconds int64
	}
	rows, err := All(ctx, s.db.readers, func(r *row) []any {
		return []any{
			&r.ID, &r.Link, &r.Name, &r.KeyFile, &r.KeyFileSum, &r.EveryMinutes, &r.State, &r.Version,
			&r.why.Code, &r.why.Message, (*storedFacts)(&r.why.Facts), &r.Failures, &r.seconds, scanTime(&r.CheckedAt), scanTime(&r.synced),
			&r.LastImport, &r.Source, &r.Begun, &r.Importing,
		}
	}, `
		WITH made AS (
			SELECT connection_id, max(i.id) FILTER (WHERE i.state <> 'undone') AS standing, max(i.state = 'paused') AS paused
			FROM imports i JOIN connection_versions USING (hash)
			JOIN connections c ON c.id = connection_id AND c.name = i.file -- two sheets may have equal cells
			GROUP BY connection_id)
		SELECT c.id, link, c.name, key_file, key_file_sum, every_minutes, c.state, version,
		       code, message, facts, failures, wait_s, checked_at, synced_at,
		       coalesce(standing, 0), coalesce(s.name, ''), connection_id IS NOT NULL, coalesce(paused, 0)
		FROM connections c LEFT JOIN made ON connection_id = c.id
		LEFT JOIN imports i ON i.id = standing LEFT JOIN sources s ON s.id = source_id
		WHERE `+condition+" ORDER BY c.id", args...)
	found := make([]Connection, len(rows))
	for i, r := range rows {
		r.Wait = time.Duration(r.seconds) * time.Second
		if r.why.Code != "" {
			r.Why = &r.why
		}
		if !r.synced.IsZero() {
			r.SyncedAt = &r.synced
		}
		found[i] = r.Connection
	}
	return found, s.db.explain(err)
}

// Add remembers a sheet, or the key file of one that is known, and returns its id. A new one has no imports yet.
func (s Connections) Add(ctx context.Context, c Connection) (id int64, err error) {
	err = s.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `
			INSERT INTO connections (link, name, key_file, key_file_sum, state, checked_at) VALUES (?1, ?2, ?3, ?4, 'unchanged', ?5)
			ON CONFLICT (link) DO UPDATE SET key_file = ?3, key_file_sum = ?4 RETURNING id`,
			c.Link, c.Name, c.KeyFile, c.KeyFileSum, stamp(s.db.Now())).Scan(&id)
	})
	return id, err
}

// AddVersion records that these cells are about to be imported. It comes before the import,
// so that the import is known to be the sheet's wherever a kill falls.
func (s Connections) AddVersion(ctx context.Context, id int64, version string) error {
	return s.db.exec(ctx, `
		INSERT OR IGNORE INTO connection_versions SELECT id, ?2 FROM connections WHERE id = ?1;
		UPDATE connections SET version = '' WHERE id = ?1`, id, version)
}

// Undone reports whether the latest import of these cells from the sheet of that name was undone.
func (s Connections) Undone(ctx context.Context, name, version string) (undone bool, err error) {
	err = One(ctx, s.db.readers, []any{&undone},
		"SELECT state = 'undone' FROM imports WHERE file = ? AND hash = ? ORDER BY id DESC LIMIT 1", name, version)
	return undone, s.db.explain(err)
}

// RecordRefresh stores how a refresh ended, unless the sheet was disconnected meanwhile. An empty Version changes nothing.
func (s Connections) RecordRefresh(ctx context.Context, c Connection) error {
	var why shop.Error
	if c.Why != nil {
		why = *c.Why
	}
	facts, err := storedFacts(why.Facts).encode()
	if err != nil {
		return err
	}
	return s.db.exec(ctx, `
		UPDATE connections SET state = ?2, code = ?4, message = ?5, facts = ?6, failures = ?7, wait_s = ?8, checked_at = ?9,
		       version = iif(?3 = '', version, ?3), synced_at = iif(?3 = '', synced_at, ?9)
		WHERE id = ?1`,
		c.ID, c.State, c.Version, why.Code, why.Message, facts, c.Failures, int64(c.Wait.Seconds()), stamp(s.db.Now()))
}

// SetInterval sets the minutes between two refreshes.
func (s Connections) SetInterval(ctx context.Context, id int64, minutes int) error {
	return s.db.exec(ctx, "UPDATE connections SET every_minutes = ? WHERE id = ?", minutes, id)
}

// Remove forgets a sheet and closes its alerts. Its imports stay.
func (s Connections) Remove(ctx context.Context, id int64) error {
	return s.db.exec(ctx, `
		DELETE FROM connections WHERE id = ?1;
		UPDATE alerts SET state = 'resolved' WHERE key LIKE ?2 || ?1 || ':%'`, id, shop.SheetAlertPrefix)
}
