package store

import (
	"context"
	"database/sql"
)

// revisionSubject is a part of the data that a reader can keep in memory, and reload alone.
type revisionSubject string

const (
	ordersRevision      revisionSubject = "orders"      // lines and texts
	labelsRevision      revisionSubject = "labels"      // claude_labels and rule_labels
	correctionsRevision revisionSubject = "corrections" // corrections, owner_labels and topics
)

// Revisions holds a token for each part of the data, which changes whenever that part does.
// Tokens are random, since a counter could come back to the same value in a restored database.
type Revisions struct {
	Orders, Labels, Corrections int64
	Erasures                    int64 // how many there have been
}

// ReadRevisions returns the tokens of the data that q sees.
func ReadRevisions(ctx context.Context, q Querier) (r Revisions, err error) {
	const token = "(SELECT token FROM revisions WHERE subject = ?)"
	err = One(ctx, q, []any{&r.Orders, &r.Labels, &r.Corrections, &r.Erasures},
		"SELECT "+token+", "+token+", "+token+", (SELECT count(*) FROM erasures)", ordersRevision, labelsRevision, correctionsRevision)
	return r, err
}

// touch belongs in every transaction that changes that subject.
func touch(ctx context.Context, tx *sql.Tx, subject revisionSubject) error {
	_, err := tx.ExecContext(ctx, "UPDATE revisions SET token = random() WHERE subject = ?", subject)
	return err
}
