package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// Chunk is one tanda: some rows of a file, and all that they change.
type Chunk struct {
	Import int64
	From   int         // the rows done before it
	Counts shop.Counts // of the whole import, this chunk included
	Last   bool

	Texts   []Text
	Added   []shop.Line
	Changed []shop.Line
	Removed []int64
	Spans   []Span
	Aside   []Aside

	// The last chunk has the stored lines that the file no longer holds: undecided, kept by the owner, or deleted by her.
	Absent, Kept, Deleted []int64

	Traces   []int64 // of erased customers' orders
	SweepDue bool    // a stored comment has turned out to be one of theirs, so a sweep is due
}

// Text is a distinct comment.
type Text struct {
	ID   int64
	Body string
}

// Span is consecutive rows that are as many consecutive lines.
type Span struct {
	Position int
	Outcome  shop.Outcome
	Sheet    string
	Row      int
	Line     int64
	Length   int
}

// AddToSpans lengthens the last span if next continues it.
func (c *Chunk) AddToSpans(next Span) {
	if n := len(c.Spans); n > 0 {
		last := &c.Spans[n-1]
		if last.Outcome == next.Outcome && last.Sheet == next.Sheet &&
			last.Row+last.Length == next.Row && last.Line+int64(last.Length) == next.Line {
			last.Length += next.Length
			return
		}
	}
	c.Spans = append(c.Spans, next)
}

// Aside is a row that was skipped, rejected or set aside as a copy.
type Aside struct {
	shop.RowReport
	Position int
	Text     int64
	CopyOf   int64
}

// CommitChunk stores a chunk's rows, its counts and the checkpoint, all or none.
func (s Imports) CommitChunk(ctx context.Context, c *Chunk) error {
	return s.db.writeOn(ctx, func(ctx context.Context, conn *sql.Conn, tx *sql.Tx) error {
		if err := c.advance(ctx, tx); err != nil {
			return err
		}
		if err := c.writeLines(ctx, conn, tx); err != nil {
			return err
		}
		if err := c.writeOutcomes(ctx, tx); err != nil || !c.Last {
			return err
		}
		if len(c.Removed) > 0 {
			if err := carryCorrectionsToBranches(ctx, tx, c.Import); err != nil {
				return err
			}
		}
		if err := keepLines(ctx, tx, c.Kept); err != nil {
			return err
		}
		if err := removeLines(ctx, tx, c.Import, c.Deleted); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			UPDATE imports SET state = 'done', path = '' WHERE id = ?1;
			DELETE FROM import_plans WHERE import_id = ?1;
			INSERT INTO absent_lines (import_id, line_id) SELECT ?1, value FROM json_each(?2);
			UPDATE runs SET ended_at = ?3 WHERE id = (SELECT max(id) FROM runs WHERE import_id = ?1)`,
			c.Import, List(c.Absent), stamp(s.db.Now()))
		return err
	})
}

// advance names the checkpoint that it expects, so that no chunk can be stored twice.
func (c *Chunk) advance(ctx context.Context, tx *sql.Tx) error {
	n := c.Counts
	advanced, err := Column[int64](ctx, tx, `
		UPDATE imports
		SET (rows, added, updated, unchanged, copies, skipped, rejected, removed, chunks) = (?, ?, ?, ?, ?, ?, ?, ?, ?)
		WHERE id = ? AND state = 'paused' AND rows = ? RETURNING id`,
		n.Rows, n.Added, n.Updated, n.Unchanged, n.Copies, n.Skipped, n.Rejected, n.Removed, n.Chunks, c.Import, c.From)
	if err == nil && len(advanced) == 0 {
		return busy()
	}
	return err
}

func (c *Chunk) writeLines(ctx context.Context, conn *sql.Conn, tx *sql.Tx) error {
	if len(c.Texts)+len(c.Added)+len(c.Changed)+len(c.Removed) == 0 {
		return nil
	}
	if err := touchRows(ctx, tx, ordersRevision, c.additions()); err != nil {
		return err
	}
	err := appendAll(ctx, conn, "texts", "id, body", c.Texts, func(args []any, t *Text) []any {
		return append(args, t.ID, t.Body)
	})
	if err != nil {
		return err
	}
	if err := appendAll(ctx, conn, "lines", lineColumns, c.Added, appendLine); err != nil {
		return err
	}
	return rewriteLines(ctx, tx, c.Import, c.Changed, c.Removed)
}

func (c *Chunk) writeOutcomes(ctx context.Context, tx *sql.Tx) error {
	if len(c.Traces) > 0 {
		const note = "INSERT OR IGNORE INTO erased_traces SELECT value FROM json_each(?1); UPDATE erasures SET swept = 0 WHERE ?2"
		if _, err := tx.ExecContext(ctx, note, List(c.Traces), c.SweepDue); err != nil {
			return err
		}
	}
	err := insertAll(ctx, tx, "INSERT INTO row_spans (import_id, position, outcome, sheet, first_row, first_line, length)",
		c.Spans, func(args []any, s *Span) []any {
			return append(args, c.Import, s.Position, string(s.Outcome), s.Sheet, s.Row, s.Line, s.Length)
		})
	if err != nil {
		return err
	}
	return insertAll(ctx, tx,
		"INSERT INTO rows_aside ("+valueColumns+", import_id, position, outcome, sheet, row, reason, cell, text_id, copy_of)",
		c.Aside, func(args []any, a *Aside) []any {
			return append(appendValues(args, &a.Values), c.Import, a.Position, string(a.Outcome), a.Sheet, a.Row,
				string(a.Reason), a.Cell, reference(a.Text).orNil(), reference(a.CopyOf).orNil())
		})
}
