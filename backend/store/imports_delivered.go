package store

import (
	"context"
	"database/sql"
	"time"

	"tanda/backend/shop"
)

// DeliveredChunk is the rows of some deliveries, and all that they change.
type DeliveredChunk struct {
	Chunk
	Source int64
	Name   string   // of the source if it is new, and of the import
	Keys   []string // of the deliveries

	SumCents int64 // what they add to the sales

	// Former is the updated lines as they were, for the receipt. Unlike a file, this import may update a line that it added.
	Former []shop.Line
}

// DeliveredSource returns the id of the webhook's source, or 0 before its first delivery.
func (s Imports) DeliveredSource(ctx context.Context) (int64, error) {
	ids, err := Column[int64](ctx, s.db.readers, "SELECT source_id FROM imports WHERE delivered ORDER BY id DESC LIMIT 1")
	return append(ids, 0)[0], s.db.explain(err)
}

// NextDeliveredChunk returns an empty chunk. It continues today's import of deliveries if no file has come since,
// so that History gains one entry a day and the ids of imports stay in the order of their changes.
func (s Imports) NextDeliveredChunk(ctx context.Context, name string) (*DeliveredChunk, error) {
	latest, err := s.where(ctx, "i.id = (SELECT max(id) FROM imports)")
	if err != nil {
		return nil, err
	}
	c := &DeliveredChunk{Chunk: Chunk{Import: 1}, Name: name}
	for _, record := range latest {
		c.Import = record.ID + 1
		if now := s.db.Now(); record.Delivered && record.StartedAt.In(now.Location()).Format(time.DateOnly) == now.Format(time.DateOnly) {
			c.Import, c.From, c.Counts = record.ID, record.Rows, record.Counts
		}
	}
	if c.Source, err = s.DeliveredSource(ctx); err == nil && c.Source == 0 {
		err = One(ctx, s.db.readers, []any{&c.Source}, "SELECT coalesce(max(id), 0) + 1 FROM sources")
	}
	return c, s.db.explain(err)
}

// ImportedKeys returns those of the deliveries' keys whose rows are stored.
func (s Imports) ImportedKeys(ctx context.Context, keys []string) (map[string]bool, error) {
	found, err := Column[string](ctx, s.db.readers, "SELECT key FROM imported_deliveries WHERE key IN (SELECT value FROM json_each(?))", List(keys))
	return SetOf(found), s.db.explain(err)
}

// CommitDelivered stores the rows of some deliveries with their keys, all or none. The import is never
// unfinished, so it has no plan and no runs, and is in the way of nothing.
func (s Imports) CommitDelivered(ctx context.Context, c *DeliveredChunk) error {
	return s.db.writeOn(ctx, func(ctx context.Context, conn *sql.Conn, tx *sql.Tx) error {
		n := c.Counts
		_, err := tx.ExecContext(ctx, `
			INSERT INTO sources (id, name) SELECT ?2, ?3 WHERE NOT EXISTS (SELECT 1 FROM sources WHERE id = ?2);
			INSERT OR IGNORE INTO imports (id, source_id, undo_step, state, file, path, hash, reading, file_rows, chunk_rows, sum_cents, started_at, delivered)
			SELECT ?1, id, ?1, 'done', name, '', '', '{}', 0, 1, 0, ?4, true FROM sources WHERE id = ?2;
			UPDATE imports SET (rows, file_rows, chunk_rows, added, updated, unchanged, chunks) = (?5, ?5, ?5, ?6, ?7, ?8, 1), sum_cents = sum_cents + ?9
			WHERE id = ?1;
			INSERT INTO imported_deliveries SELECT value FROM json_each(?10)`,
			c.Import, c.Source, c.Name, stamp(s.db.Now()), n.Rows, n.Added, n.Updated, n.Unchanged, c.SumCents, List(c.Keys))
		if err != nil {
			return err
		}
		writeLines := func(ctx context.Context, tx *sql.Tx) error { return c.writeLines(ctx, conn, tx) }
		for _, step := range []func(context.Context, *sql.Tx) error{c.writeFormer, writeLines, c.writeOutcomes, c.writeLookup, c.withdrawAbsent} {
			if err := step(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *DeliveredChunk) writeFormer(ctx context.Context, tx *sql.Tx) error {
	return insertAll(ctx, tx, "INSERT OR IGNORE INTO former_lines (changed_by, "+lineColumns+")", c.Former, func(args []any, l *shop.Line) []any {
		return appendLine(append(args, c.Import), l)
	})
}

// withdrawAbsent stops offering to remove a line that her file lacked, once a delivery has named it.
func (c *DeliveredChunk) withdrawAbsent(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `
		DELETE FROM absent_lines WHERE line_id IN (SELECT first_line FROM row_spans WHERE import_id = ? AND position >= ?)`, c.Import, c.From)
	return err
}

func (c *DeliveredChunk) writeLookup(ctx context.Context, tx *sql.Tx) error {
	if len(c.Added) > 0 {
		const index = "INSERT OR IGNORE INTO order_numbers SELECT number, order_id FROM lines WHERE id >= ? AND number <> ''"
		if _, err := tx.ExecContext(ctx, index, c.Added[0].ID); err != nil {
			return err
		}
	}
	return hashTexts(ctx, tx, c.Texts)
}

// CountWaiting counts the deliveries that no import has taken. Unlike Counts, it reads no others.
func (d Deliveries) CountWaiting(ctx context.Context) (count int, err error) {
	err = d.db.readWebhook(ctx, func(q Querier) error {
		return One(ctx, q, []any{&count}, "SELECT count(*) FROM deliveries WHERE state = 'waiting'")
	})
	return count, err
}
