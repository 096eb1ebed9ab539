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
	return r.db.writeAtRest(ctx, func(ctx context.Context, tx *sql.Tx) error {
		ruled, err := Column[int64](ctx, tx, `
			UPDATE suspects SET cleared = ? WHERE suspect IN (SELECT value FROM json_each(?))
			AND import_id = (SELECT import_id FROM lines WHERE id = line_id) RETURNING line_id`, verdict == shop.IsReal, List(suspects))
		if err != nil {
			return err
		}
		if len(ruled) == 0 {
			return shop.Fail(shop.NotFound, "repeats.gone", nil)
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
	})
}

// DecideCopy stores her word on a row that an import set aside: it is a copy, or a real order, which becomes a line.
func (r Repeats) DecideCopy(ctx context.Context, importID int64, position int, verdict shop.Verdict) error {
	return r.db.writeAtRest(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// A later file's record of the same row replaces this one, and restoring both would make two orders of one.
		copies, err := All(ctx, tx, func(l *shop.Line) []any {
			return append(valueTargets(&l.Values), (*reference)(&l.Text), &l.Import, &l.Order, &l.Source, &l.Scope, &l.Number)
		}, `SELECT a.*, l.order_id, l.source_id, l.scope, l.number FROM
			(SELECT `+valueColumns+`, text_id, import_id FROM rows_aside WHERE (import_id, position) = (?1, ?2) AND restored_as IS NULL) a
			JOIN imports i ON i.id = a.import_id AND i.state = 'done'
			JOIN lines l ON l.id = (SELECT copy_of FROM rows_aside WHERE (import_id, position) = (?1, ?2))
			WHERE NOT EXISTS (SELECT 1 FROM rows_aside WHERE copy_of = l.id
				AND import_id IN (SELECT id FROM imports WHERE id > ?1 AND state = 'done'))`, importID, position)
		if err != nil {
			return err
		}
		if len(copies) == 0 {
			return shop.Fail(shop.NotFound, "repeats.gone", nil)
		}
		var restored reference
		if verdict == shop.IsReal {
			if restored, err = r.restore(ctx, tx, copies[0]); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, "UPDATE rows_aside SET confirmed = ?, restored_as = ? WHERE (import_id, position) = (?, ?)",
			verdict == shop.IsCopy, restored.orNil(), importID, position)
		return err
	})
}

func (r Repeats) restore(ctx context.Context, tx *sql.Tx, line shop.Line) (reference, error) {
	last, _, err := r.db.Lines().LastIDs(ctx)
	if err != nil {
		return 0, err
	}
	order, err := linesOfOrders(ctx, tx, []int64{line.Order})
	if err != nil {
		return 0, err
	}
	line.ID, line.Restored = last+1, true
	order = append(order, line)
	shop.SettleAll(order) // a restored line comes last, so the others count as they did
	if err := touch(ctx, tx, ordersRevision); err != nil {
		return 0, err
	}
	return reference(line.ID), insertAll(ctx, tx, "INSERT INTO lines ("+lineColumns+")", order[len(order)-1:], appendLine)
}
