package store

import (
	"context"
	"sync"
)

// memo caches a result that takes a pass over every line, until a write may have changed it.
// It keeps it while an import runs, since otherwise every chunk would empty it. The zero value is empty.
type memo[Value any] struct {
	mu      sync.Mutex
	version memoVersion
	value   Value
}

// memoVersion changes whenever a cached result may have. No result depends on the rules' labels, so it
// leaves out the revision of labels and follows Claude's batches instead.
type memoVersion struct {
	Revisions
	claude string // changes with the prompt, and with every step of every batch
}

// get returns the cached value, which must not be changed. If it is outdated, compute makes the next one.
func (m *memo[Value]) get(ctx context.Context, db *DB, compute func(outdated Value) (Value, error)) (Value, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	current, err := db.memoVersion(ctx)
	if err != nil || current == m.version {
		return m.value, db.explain(err)
	}
	ignoringOrders := current
	ignoringOrders.Orders = m.version.Orders
	if ignoringOrders == m.version {
		if keep, err := db.MayShowEarlier(ctx, db.readers, m.version.Orders, current.Orders); keep || err != nil {
			return m.value, db.explain(err)
		}
	}
	value, err := compute(m.value)
	if err == nil {
		m.version, m.value = current, value
	}
	return value, db.explain(err)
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
