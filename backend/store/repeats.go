package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// Repeats stores the suspects that the detector finds, and the owner's word on suspects and copies.
type Repeats struct{ db *DB }

// Repeats returns that part of the database.
func (db *DB) Repeats() Repeats { return Repeats{db} }

// Suspect records lines that look like copies. What is already known of a line stays.
func (r Repeats) Suspect(ctx context.Context, lines []shop.SuspectLine) error {
	if len(lines) == 0 {
		return nil
	}
	return r.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		insert, err := tx.PrepareContext(ctx, `
			INSERT OR IGNORE INTO suspects (line_id, import_id, suspect, like_line, kind)
			SELECT id, import_id, ?, ?, ? FROM lines WHERE id = ?`)
		if err != nil {
			return err
		}
		defer insert.Close()
		for _, line := range lines {
			if _, err := insert.ExecContext(ctx, line.Suspect, line.Like, string(line.Kind), line.Line); err != nil {
				return err
			}
		}
		return nil
	})
}

// DecideSuspects stores her word on some suspects. Those that are copies stop counting until she takes it back.
func (r Repeats) DecideSuspects(ctx context.Context, suspects []int64, verdict shop.Verdict) error {
	return r.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		ruled, err := Column[int64](ctx, tx, `
			UPDATE suspects SET cleared = ? WHERE suspect IN (SELECT value FROM json_each(?))
			AND import_id = (SELECT import_id FROM lines WHERE id = line_id) RETURNING line_id`, verdict == shop.IsReal, List(suspects))
		if err != nil {
			return err
		}
		return ruleOnLines(ctx, tx, ruled, verdict)
	})
}

// ruleOnLines makes some lines count for nothing if she says that they are copies, and otherwise count again.
func ruleOnLines(ctx context.Context, tx *sql.Tx, ruled []int64, verdict shop.Verdict) error {
	if len(ruled) == 0 {
		return repeatGone()
	}
	orders, err := ordersOf(ctx, tx, ruled)
	if err != nil {
		return err
	}
	slices.Sort(ruled)
	for _, order := range orders {
		lines, err := linesOfOrders(ctx, tx, []int64{order})
		if err != nil {
			return err
		}
		for i := range lines {
			if _, found := slices.BinarySearch(ruled, lines[i].ID); found {
				lines[i].RuledCopy = verdict == shop.IsCopy
			}
		}
		if err := rewriteOrder(ctx, tx, lines); err != nil {
			return err
		}
	}
	return nil
}

func repeatGone() error { return shop.Fail(shop.NotFound, "repeats.gone", nil) }
