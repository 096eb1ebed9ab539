package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"tanda/backend/shop"
)

// Erasures forgets customers, and remembers to keep them forgotten.
type Erasures struct{ db *DB }

// Erasures returns that part of the database.
func (db *DB) Erasures() Erasures { return Erasures{db} }

// All returns everyone who has been erased.
func (e Erasures) All(ctx context.Context) (erased shop.Erased, err error) {
	if erased.Customers, err = Column[string](ctx, e.db.readers, "SELECT customer FROM erasures"); err == nil {
		erased.Traces, err = Column[int64](ctx, e.db.readers, "SELECT trace FROM erased_traces")
	}
	return erased, e.db.explain(err)
}

// Since reports whether anyone was erased at that time or later.
func (e Erasures) Since(ctx context.Context, t time.Time) (found bool, err error) {
	err = e.db.readers.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM erasures WHERE erased_at >= ?)", stamp(t)).Scan(&found)
	return found, e.db.explain(err)
}

// Find counts what erasing a customer would take.
func (e Erasures) Find(ctx context.Context, customer string) (shop.Belongings, error) {
	found, err := findBelongings(ctx, e.db.readers, shop.Erased{Customers: []string{customer}})
	if err != nil {
		return shop.Belongings{}, e.db.explain(err)
	}
	count, err := found.count(ctx, e.db.readers)
	return count, e.db.explain(err)
}

// Apply erases customers in one transaction, and leaves their sales. The caller holds the Importing
// lock, and calls Sweep next: until then the bytes are still on the disk.
func (e Erasures) Apply(ctx context.Context, erased shop.Erased) (count shop.Belongings, err error) {
	if len(erased.Customers) == 0 {
		return count, nil
	}
	err = e.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		found, err := findBelongings(ctx, tx, erased)
		if err != nil {
			return err
		}
		if count, err = found.count(ctx, tx); err != nil {
			return err
		}
		for _, step := range []func(context.Context, *sql.Tx) error{found.dropCorrections, found.blank, found.settle, dropUnwritten} {
			if err := step(ctx, tx); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO erasures (customer, erased_at) SELECT value, ?2 FROM json_each(?1) WHERE true
			ON CONFLICT DO UPDATE SET swept = 0;
			INSERT OR IGNORE INTO erased_traces SELECT value FROM json_each(?3) UNION SELECT value FROM json_each(?4);
			UPDATE revisions SET token = random()`,
			List(erased.Customers), stamp(e.db.Now()), List(erased.Traces), keyList(found.traces))
		return err
	})
	return count, err
}

// Each of these picks the customers' rows in one table, given the arguments of belongings.exec.
const (
	theirLines  = "id IN (SELECT value ->> 1 FROM json_each(?1))"
	theirFormer = "(changed_by, id) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?2))"
	theirAside  = "(import_id, position) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?3))"
)

func (b *belongings) exec(ctx context.Context, tx *sql.Tx, statement string) error {
	var args []any
	for _, table := range []string{inLines, inFormer, inAside} {
		keys, _ := json.Marshal(b.keys(table)) // numbers always encode
		args = append(args, string(keys))
	}
	_, err := tx.ExecContext(ctx, statement, args...)
	return err
}

// dropCorrections spares an order that has since passed to another customer.
func (b *belongings) dropCorrections(ctx context.Context, tx *sql.Tx) error {
	// A safety copy may be from before there were labels.
	if tables, err := Column[string](ctx, tx, "SELECT name FROM sqlite_schema WHERE name = 'corrections'"); len(tables) == 0 {
		return err
	}
	return b.exec(ctx, tx, `DELETE FROM corrections WHERE (source_id, number, scope) IN (
		SELECT source_id, number, scope FROM lines WHERE `+theirLines+`
		UNION SELECT source_id, number, scope FROM former_lines WHERE `+theirFormer+` AND id NOT IN (SELECT id FROM lines))`)
}

// blank also replaces the scope of a line with no number, which is a hash of its customer and its comment.
func (b *belongings) blank(ctx context.Context, tx *sql.Tx) error {
	const (
		nameless = "customer = '', text_id = NULL"
		line     = nameless + ", counts_comment = 0, scope = iif(number = '', 'erased/' || id, scope)"
	)
	return b.exec(ctx, tx, `
		UPDATE lines SET `+line+` WHERE `+theirLines+`;
		UPDATE former_lines SET `+line+` WHERE `+theirFormer+`;
		UPDATE rows_aside SET `+nameless+`, cell = '' WHERE `+theirAside)
}

// settle works out anew the orders that also have someone else's lines.
func (b *belongings) settle(ctx context.Context, tx *sql.Tx) error {
	lines, orders := b.current()
	shared, err := Column[int64](ctx, tx, `SELECT DISTINCT order_id FROM lines
		WHERE order_id IN (SELECT value FROM json_each(?)) AND id NOT IN (SELECT value FROM json_each(?))`, List(orders), List(lines))
	if err != nil {
		return err
	}
	return recountOrders(ctx, tx, shared)
}

// dropUnwritten deletes every text that no row has, and with it its labels and consents. That includes
// the paid ones that an undo left, since nothing says any longer who wrote them.
func dropUnwritten(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, "DELETE FROM texts WHERE id NOT IN ("+writtenTexts+")")
	return err
}
