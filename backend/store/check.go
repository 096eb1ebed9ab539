package store

import (
	"context"
	"slices"
)

// invariant is something that must hold of the data. Package words explains it under "check.<name>".
type invariant struct {
	name      string
	offenders counter
}

// counter counts the rows of which an invariant does not hold.
type counter func(context.Context, *DB) (int, error)

// Breach is an invariant that does not hold.
type Breach struct {
	Name      string `json:"name"`
	Offenders int    `json:"offenders"`
}

var invariants = slices.Concat(orderInvariants, labelInvariants, mentionInvariants, connectionInvariants, privacyInvariants, deliveryInvariants)

// Check verifies the database and every promise that the data can show.
func (db *DB) Check(ctx context.Context) ([]Breach, error) {
	breaches := []Breach{}
	for _, rule := range invariants {
		offenders, err := rule.offenders(ctx, db)
		if err != nil {
			return nil, db.explain(err)
		}
		if offenders > 0 {
			breaches = append(breaches, Breach{rule.name, offenders})
		}
	}
	return breaches, nil
}

// countedBy takes a query that gives one number.
func countedBy(query string) counter {
	return func(ctx context.Context, db *DB) (count int, err error) {
		err = db.readers.QueryRowContext(ctx, query).Scan(&count)
		return count, err
	}
}

// countDamage looks twice at what seems damaged, since SQLite reports a read that happened to fail as a bad page.
func countDamage(ctx context.Context, db *DB) (int, error) {
	look := countedBy("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'")
	if count, err := look(ctx, db); count == 0 {
		return 0, err
	}
	return look(ctx, db)
}
