package store

import (
	"context"

	"tanda/backend/privacy"
)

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

// BecomeAnotherProgram acts as an update of Tanda does on the cache.
func BecomeAnotherProgram() { thisProgram.modified++ }

// RemovePhones is the transaction that mends what format 5 stored.
func (db *DB) RemovePhones(ctx context.Context) error { return db.removePhones(ctx, privacy.NewKey()) }
