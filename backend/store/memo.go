package store

import (
	"context"
	"sync"
)

// memo caches the results of a query that reads every line, until a write may have changed them.
// It keeps them while an import runs, since otherwise every chunk would empty it. The zero value is empty.
type memo[Key comparable, Value any] struct {
	mu      sync.Mutex
	version memoVersion
	values  map[Key]Value
}

// memoVersion changes whenever a cached result may have. No result depends on the rules' labels, so it
// leaves out the revision of labels and follows Claude's batches instead.
type memoVersion struct {
	Revisions
	claude string // changes with the prompt, and with every step of every batch
}

// get returns the cached value for key, and computes it if there is none.
func (m *memo[Key, Value]) get(ctx context.Context, db *DB, key Key, compute func() (Value, error)) (Value, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.clearIfOutdated(ctx, db); err != nil {
		return *new(Value), db.explain(err)
	}
	if value, cached := m.values[key]; cached {
		return value, nil
	}
	value, err := compute()
	if err == nil {
		m.values[key] = value
	}
	return value, db.explain(err)
}

func (m *memo[Key, Value]) clearIfOutdated(ctx context.Context, db *DB) error {
	current, err := db.memoVersion(ctx)
	if err != nil || current == m.version {
		return err
	}
	ignoringOrders := current
	ignoringOrders.Orders = m.version.Orders
	if ignoringOrders == m.version {
		if running, err := db.ImportRunning(ctx, db.readers); running || err != nil {
			return err
		}
	}
	m.version, m.values = current, map[Key]Value{}
	return nil
}

func (db *DB) memoVersion(ctx context.Context) (memoVersion, error) {
	revisions, err := ReadRevisions(ctx, db.readers)
	if err != nil {
		return memoVersion{}, err
	}
	revisions.Labels = 0
	version := memoVersion{Revisions: revisions}
	err = db.readers.QueryRowContext(ctx, `
		SELECT json_array((SELECT max(revision) FROM prompts), (SELECT seq FROM sqlite_sequence WHERE name = 'attempts'),
			count(*), total(resent + labelled + unusable + unbilled))
		FROM attempts`).Scan(&version.claude)
	return version, err
}
