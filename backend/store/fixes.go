package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// Fixes is what the owner did about problems.
type Fixes struct{ db *DB }

// Fixes returns that part of the database.
func (db *DB) Fixes() Fixes { return Fixes{db} }

const fixColumns = "id, problem, date, note"

func fixTargets(f *shop.Fix) []any { return []any{&f.ID, &f.Problem, &f.Date, &f.Note} }

// All returns every fix, newest first.
func (f Fixes) All(ctx context.Context) ([]shop.Fix, error) {
	all, err := All(ctx, f.db.readers, fixTargets, "SELECT "+fixColumns+" FROM fixes ORDER BY date DESC, id DESC")
	return all, f.db.explain(err)
}

// Add stores a fix, unless an equal one is stored, and returns its id.
func (f Fixes) Add(ctx context.Context, fix shop.Fix) (id int64, err error) {
	err = f.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		args := []any{fix.Problem, fix.Date, fix.Note}
		err := One(ctx, tx, []any{&id}, "SELECT id FROM fixes WHERE (problem, date, note) = (?, ?, ?)", args...)
		if err != nil || id != 0 {
			return err
		}
		return One(ctx, tx, []any{&id}, "INSERT INTO fixes (problem, date, note) VALUES (?, ?, ?) RETURNING id", args...)
	})
	return id, err
}

// Remove deletes a fix and returns it.
func (f Fixes) Remove(ctx context.Context, id int64) (removed shop.Fix, err error) {
	err = f.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return One(ctx, tx, fixTargets(&removed), "DELETE FROM fixes WHERE id = ? RETURNING "+fixColumns, id)
	})
	if err == nil && removed.ID == 0 {
		return removed, shop.Fail(shop.NotFound, "fixes.unknown", nil)
	}
	return removed, err
}
