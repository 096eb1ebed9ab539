package store

import (
	"context"
	"sync"
)

// textsMemo caches the textStates, which take a pass over every line, until a write may have changed them.
// It keeps them while an import runs, since otherwise every chunk would empty it. The zero value is empty.
type textsMemo struct {
	mu      sync.Mutex
	version memoVersion
	texts   textStates
}

// memoVersion changes whenever the textStates may have. They do not depend on the rules' labels, so it
// leaves out the revision of labels and follows Claude's batches instead.
type memoVersion struct {
	Revisions
	claude string // changes with the prompt, and with every step of every batch
}

// get returns the cached states, which must not be changed, or reads them anew.
func (m *textsMemo) get(ctx context.Context, db *DB) (textStates, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	current, err := db.memoVersion(ctx)
	if err != nil || current == m.version {
		return m.texts, db.explain(err)
	}
	ignoringOrders := current
	ignoringOrders.Orders = m.version.Orders
	if ignoringOrders == m.version {
		if running, err := db.ImportRunning(ctx, db.readers); running || err != nil {
			return m.texts, db.explain(err)
		}
	}
	texts, err := readTextStates(ctx, db)
	if err == nil {
		m.version, m.texts = current, texts
	}
	return texts, db.explain(err)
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
