package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// copyRecord is where one import recorded a copy.
type copyRecord struct {
	importID int64
	position int
}

// pendingCopy is a row that was set aside as a copy, and has not been restored.
type pendingCopy struct {
	line     shop.Line    // as it would be stored
	original int64        // the line that counts
	records  []copyRecord // one for each import that had it, oldest first
}

// findCopy fails if a later file has recorded the row again, since restoring both records would make two orders of one.
// So it does if a later file gave the order a branch, since that file may have brought the row as another branch's.
func findCopy(ctx context.Context, tx *sql.Tx, importID int64, position int) (c pendingCopy, err error) {
	l := &c.line
	err = One(ctx, tx, append(valueTargets(&l.Values), (*reference)(&l.Text), &l.Comment, &c.original, &l.Order, &l.Source, &l.Scope, &l.Number), `
		SELECT a.*, l.order_id, l.source_id, l.scope, l.number
		FROM (SELECT `+valueColumns+`, text_id, `+commentColumn+`, copy_of FROM rows_aside
			WHERE (import_id, position) = (?1, ?2) AND restored_as IS NULL) a
		JOIN imports i ON i.id = ?1 AND i.state = 'done'
		JOIN lines l ON l.id = a.copy_of
		WHERE NOT EXISTS (SELECT 1 FROM rows_aside WHERE copy_of = l.id
			AND import_id IN (SELECT id FROM imports WHERE id > ?1 AND state = 'done'))
		AND NOT (l.branch <> '' AND EXISTS (SELECT 1 FROM former_lines WHERE id = l.id AND branch = ''
			AND changed_by IN (SELECT id FROM imports WHERE id > ?1)))`, importID, position)
	if err != nil {
		return c, err
	}
	if c.original == 0 {
		return c, repeatGone()
	}
	const same = "copy_of, date, time, product, quantity, amount_cents, cancelled"
	c.records, err = All(ctx, tx, func(r *copyRecord) []any { return []any{&r.importID, &r.position} }, `
		SELECT import_id, min(position) FROM rows_aside
		WHERE import_id IN (SELECT id FROM imports WHERE id < ?1 AND state = 'done') AND restored_as IS NULL
			AND (`+same+`) IS (SELECT `+same+` FROM rows_aside WHERE (import_id, position) = (?1, ?2))
		GROUP BY import_id ORDER BY import_id`, importID, position)
	c.records = append(c.records, copyRecord{importID, position})
	return c, err
}

// DecideCopy stores her word on a row that an import set aside: it is a copy, or a real order, which becomes a line.
func (r Repeats) DecideCopy(ctx context.Context, importID int64, position int, verdict shop.Verdict) error {
	return r.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c, err := findCopy(ctx, tx, importID, position)
		if err != nil {
			return err
		}
		var restored reference
		if verdict == shop.IsReal {
			if restored, err = r.restore(ctx, tx, c); err != nil {
				return err
			}
		}
		for _, record := range c.records {
			_, err := tx.ExecContext(ctx, "UPDATE rows_aside SET confirmed = ?, restored_as = ? WHERE (import_id, position) = (?, ?)",
				verdict == shop.IsCopy, restored.orNil(), record.importID, record.position)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// restore gives the new line to the first import that had the row, so that undoing a later one leaves it.
func (r Repeats) restore(ctx context.Context, tx *sql.Tx, c pendingCopy) (reference, error) {
	last, _, err := r.db.Lines().LastIDs(ctx)
	if err != nil {
		return 0, err
	}
	order, err := linesOfOrders(ctx, tx, []int64{c.line.Order})
	if err != nil {
		return 0, err
	}
	c.line.ID, c.line.Import, c.line.Restored = last+1, c.records[0].importID, true
	order = append(order, c.line)
	shop.Recount(order) // a restored line comes last, so the others count as they did
	if err := touchRows(ctx, tx, ordersRevision, Changes{Lines: IDRanges{{c.line.ID, c.line.ID}}}); err != nil {
		return 0, err
	}
	return reference(c.line.ID), insertAll(ctx, tx, "INSERT INTO lines ("+lineColumns+")", order[len(order)-1:], appendLine)
}

// DecideRestored stores her word on a line that she made of a copy. If it was a copy after all,
// it stays for later files to match, and counts for nothing.
func (r Repeats) DecideRestored(ctx context.Context, line int64, verdict shop.Verdict) error {
	return r.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		restored, err := Column[int64](ctx, tx, "SELECT id FROM lines WHERE id = ? AND restored", line)
		if err != nil {
			return err
		}
		return ruleOnLines(ctx, tx, restored, verdict)
	})
}

// ReadingOf returns how the file of an import was read, as in ImportSetup.
func (r Repeats) ReadingOf(ctx context.Context, importID int64) (reading []byte, err error) {
	err = One(ctx, r.db.readers, []any{&reading}, "SELECT reading FROM imports WHERE id = ?", importID)
	if err == nil && reading == nil {
		return nil, repeatGone()
	}
	return reading, r.db.explain(err)
}

// ApplyCopy lays a copy over the line that counts, and sets the line's own row aside as a confirmed copy.
// Overlay returns base with the values that the copy's file has columns for taken from top.
func (r Repeats) ApplyCopy(ctx context.Context, importID int64, position int, overlay func(base, top shop.Values) shop.Values) error {
	return r.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c, err := findCopy(ctx, tx, importID, position)
		if err != nil {
			return err
		}
		order, err := linesOfOrders(ctx, tx, []int64{c.line.Order})
		if err != nil {
			return err
		}
		lastChange, err := lastImportOf(ctx, tx, order)
		if err != nil {
			return err
		}
		// The files from before the order last changed had other values in the row that counted.
		records := slices.DeleteFunc(c.records, func(record copyRecord) bool { return record.importID < lastChange })
		if len(records) == 0 {
			return repeatGone()
		}
		line := &order[slices.IndexFunc(order, func(l shop.Line) bool { return l.ID == c.original })]
		displaced := shop.Line{ID: line.ID, Values: overlay(c.line.Values, line.Values), Text: c.line.Text}
		line.Values = overlay(line.Values, c.line.Values)
		if line.Comment == c.line.Comment {
			line.Text, displaced.Text = c.line.Text, line.Text
		}
		for _, record := range records {
			if err := swapRows(ctx, tx, record, displaced); err != nil {
				return err
			}
		}
		return rewriteOrderFor(ctx, tx, records[0].importID, order)
	})
}

// swapRows rewrites an import's receipt as if the copy had been the row that counts.
// The rows that she is told to delete come from there.
func swapRows(ctx context.Context, tx *sql.Tx, record copyRecord, displaced shop.Line) error {
	var span Span
	err := One(ctx, tx, []any{&span.Position, &span.Outcome, &span.Sheet, &span.Row, &span.Line, &span.Length}, `
		DELETE FROM row_spans WHERE import_id = ?1 AND position = (
			SELECT min(position) FROM row_spans WHERE import_id = ?1 AND ?2 BETWEEN first_line AND first_line + length - 1)
		RETURNING position, outcome, sheet, first_row, first_line, length`, record.importID, displaced.ID)
	if err != nil {
		return err
	}
	offset := int(displaced.ID - span.Line)
	before, counted, after := span.part(0, offset), span.part(offset, offset+1), span.part(offset+1, span.Length)
	aside := Aside{Position: counted.Position, Text: displaced.Text, CopyOf: displaced.ID, RowReport: shop.RowReport{
		Sheet: counted.Sheet, Row: counted.Row, Outcome: shop.Copy, Reason: shop.DifferingCopy, Values: displaced.Values,
	}}
	err = tx.QueryRowContext(ctx, "DELETE FROM rows_aside WHERE (import_id, position) = (?, ?) RETURNING position, sheet, row",
		record.importID, record.position).Scan(&counted.Position, &counted.Sheet, &counted.Row)
	if err != nil {
		return err
	}
	spans := slices.DeleteFunc([]Span{before, counted, after}, func(s Span) bool { return s.Length == 0 })
	receipt := Chunk{Import: record.importID, Spans: spans, Aside: []Aside{aside}}
	if err := receipt.writeOutcomes(ctx, tx); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "UPDATE rows_aside SET confirmed = 1 WHERE (import_id, position) = (?, ?)", record.importID, aside.Position)
	return err
}

// part returns the span's rows from one offset up to another.
func (s Span) part(from, to int) Span {
	s.Position, s.Row, s.Line, s.Length = s.Position+from, s.Row+from, s.Line+int64(from), to-from
	return s
}
