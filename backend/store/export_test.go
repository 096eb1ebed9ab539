package store

import "context"

// InvariantNames lists all that Check verifies.
func InvariantNames() (names []string) {
	for _, rule := range invariants {
		names = append(names, rule.name)
	}
	return names
}

// Exec runs SQL as one transaction.
func (db *DB) Exec(ctx context.Context, statements string, args ...any) error {
	return db.exec(ctx, statements, args...)
}
