package store

import (
	"context"
	"sync"
)

// memo keeps the answers to a query that reads every line, until a write may have changed them.
// While an import runs they stand, since each chunk would outdate them. The zero value is empty.
type memo[Question comparable, Answer any] struct {
	mu      sync.Mutex
	edition edition
	answers map[Question]Answer
}

// edition changes whenever a memo's answers may. They do not depend on the rules' labels, so it
// leaves out the token of labels and follows Claude's batches instead.
type edition struct {
	Revisions
	claude string // the prompt, and every step of every batch
}

func (m *memo[Question, Answer]) recall(ctx context.Context, db *DB, question Question, work func() (Answer, error)) (Answer, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.forgetOutdated(ctx, db); err != nil {
		return *new(Answer), db.explain(err)
	}
	if answer, known := m.answers[question]; known {
		return answer, nil
	}
	answer, err := work()
	if err == nil {
		m.answers[question] = answer
	}
	return answer, db.explain(err)
}

func (m *memo[Question, Answer]) forgetOutdated(ctx context.Context, db *DB) error {
	now, err := db.edition(ctx)
	if err != nil || now == m.edition {
		return err
	}
	butForOrders := now
	if butForOrders.Orders = m.edition.Orders; butForOrders == m.edition {
		if running, err := db.ImportRunning(ctx, db.readers); running || err != nil {
			return err
		}
	}
	m.edition, m.answers = now, map[Question]Answer{}
	return nil
}

func (db *DB) edition(ctx context.Context) (e edition, err error) {
	if e.Revisions, err = ReadRevisions(ctx, db.readers); err != nil {
		return e, err
	}
	e.Labels = 0
	err = db.readers.QueryRowContext(ctx, `
		SELECT json_array((SELECT max(revision) FROM prompts), (SELECT seq FROM sqlite_sequence WHERE name = 'attempts'),
			count(*), total(resent + labelled + unusable + unbilled))
		FROM attempts`).Scan(&e.claude)
	return e, err
}
