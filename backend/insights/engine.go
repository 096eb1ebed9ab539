package insights

import (
	"context"
	"database/sql"
	"sync"

	"tanda/backend/store"
	"tanda/backend/words"
)

// Engine answers from a snapshot in memory of one data folder. It is safe for concurrent use.
type Engine struct {
	db         *store.DB
	cachedFrom int // tests lower it

	mu   sync.Mutex
	last snapshot
}

// New returns an Engine that reads nothing until it is first asked.
func New(db *store.DB) *Engine { return &Engine{db: db, cachedFrom: cachedFrom} }

// IsLoaded reports whether it has read the data before, so that it need read only what has changed.
func (e *Engine) IsLoaded() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.last.lineTable != nil
}

// current returns the snapshot, after reading what has changed.
func (e *Engine) current(ctx context.Context) (*snapshot, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	// A screen that stops waiting is about to ask again, and would start the load over.
	ctx = context.WithoutCancel(ctx)
	tx, err := e.db.Reader().BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer tx.Rollback()

	revisions, stale, err := e.revisionsToShow(ctx, tx)
	if err != nil {
		return nil, err
	}
	next := e.last
	if next.lineTable == nil || revisions != next.stored.revisions {
		e.last = snapshot{} // an update that fails leaves nothing half done
		if next.stored.isEmpty() {
			next.stored = e.loadCache(ctx, tx)
		}
		if err := next.update(ctx, tx, revisions, e.db.Now()); err != nil {
			return nil, err
		}
		e.last = next
		if !stale {
			e.saveCache(ctx, next.stored)
		}
	}
	next.stale = stale
	return &next, nil
}

// revisionsToShow returns those that q sees. During an import the orders stay as they were, and are stale.
func (e *Engine) revisionsToShow(ctx context.Context, q store.Querier) (revisions store.Revisions, stale bool, err error) {
	shown := e.last.stored.revisions.Orders
	revisions, err = store.ReadRevisions(ctx, q)
	if err != nil || e.last.lineTable == nil || revisions.Orders == shown {
		return revisions, false, err
	}
	if stale, err = e.db.MayShowEarlier(ctx, q, shown, revisions.Orders); stale {
		revisions.Orders = shown
	}
	return revisions, stale, err
}

// Choices returns what the filters can be set to, but for the problems, whose names need a language.
func (e *Engine) Choices(ctx context.Context) (FilterChoices, error) {
	s, err := e.current(ctx)
	if err != nil {
		return FilterChoices{}, err
	}
	return s.choices, nil
}

// ChoicesIn returns all that the filters can be set to, with the problems named in that language.
func (e *Engine) ChoicesIn(ctx context.Context, language words.Language) (FilterChoices, error) {
	s, err := e.current(ctx)
	if err != nil {
		return FilterChoices{}, err
	}
	return s.choicesIn(language), nil
}
