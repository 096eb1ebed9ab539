package insights

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// Engine answers from a snapshot in memory of one data folder. It is safe for concurrent use.
type Engine struct {
	db *store.DB

	mu   sync.Mutex
	last snapshot
}

// New returns an Engine that reads nothing until it is first asked.
func New(db *store.DB) *Engine { return &Engine{db: db} }

// snapshot is the data at one moment. Its parts are replaced whole and never changed, so queries need no lock.
type snapshot struct {
	*lineTable
	revisions store.Revisions
	stale     bool

	topics         topicList
	automatic      []automaticLabels // by text
	automaticLists *mentionLists
	catalog        problems.Catalog
	summaries      []summary
	summary        []int32        // by line: its place in summaries
	labels         []label        // by line: the label in force
	corrected      map[int32]bool // the lines whose comment she labelled by itself
	equalCorrected map[int32]int  // by alike code: how many of those lines say it
	agreement      shop.Agreement
}

// current returns the snapshot, after reloading the parts that have changed.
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

	next := e.last
	next.revisions, err = store.ReadRevisions(ctx, tx)
	if err != nil {
		return nil, err
	}
	next.stale = false
	if next.lineTable != nil && next.revisions.Orders != e.last.revisions.Orders {
		next.stale, err = e.db.ImportRunning(ctx, tx)
		if err != nil {
			return nil, err
		}
		// Old figures may be shown during an import, but never after an erasure.
		next.stale = next.stale && next.revisions.Erasures == e.last.revisions.Erasures
		if next.stale {
			next.revisions.Orders = e.last.revisions.Orders
		} else {
			// The old snapshot is dropped first, so that two are never in memory at once.
			e.last, next = snapshot{}, snapshot{revisions: next.revisions}
		}
	}
	if err := next.reload(ctx, tx, e.last.revisions, e.db.Now()); err != nil {
		return nil, err
	}
	e.last = next
	return &next, nil
}

// reload reads the parts that s lacks, or that have changed since those revisions.
func (s *snapshot) reload(ctx context.Context, q store.Querier, since store.Revisions, now time.Time) (err error) {
	empty := s.lineTable == nil
	if empty {
		s.lineTable, err = loadLineTable(ctx, q, now)
		if err != nil {
			return err
		}
	} else if s.revisions == since {
		return nil
	}
	s.topics, err = s.topics.reloaded(ctx, q)
	if err != nil {
		return err
	}
	s.catalog, err = problems.Load(ctx, q)
	if err != nil {
		return err
	}
	if empty || s.revisions.Labels != since.Labels {
		if err := s.loadAutomatic(ctx, q); err != nil {
			return err
		}
	}
	return s.loadLabels(ctx, q)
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
