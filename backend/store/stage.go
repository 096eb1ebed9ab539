package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"strings"
)

// fewestStaged is the fewest lines for which a stage is worth making.
const fewestStaged = 100

// stage is a database in memory that holds a chunk's new lines. SQLite has one writer, and most of its time goes on
// encoding rows. From a table of the same schema it copies them as they are, five times as fast.
type stage struct {
	address string
	pool    *sql.DB // the database lasts as long as its connection
}

// Stage does most of the work of storing a chunk's new lines without the writer, so that it can run beside another
// chunk's commit. It is optional. The caller must Release the chunk, even after an error.
func (s Imports) Stage(ctx context.Context, c *Chunk) error {
	if len(c.Added) < fewestStaged {
		return nil
	}
	ctx = context.WithoutCancel(ctx) // watching it would take a goroutine for each statement
	schema, err := Column[string](ctx, s.db.readers, "SELECT sql FROM sqlite_schema WHERE tbl_name = 'lines' ORDER BY type <> 'table'")
	if err != nil {
		return s.db.explain(err)
	}
	address := "file:/" + rand.Text() + "?vfs=memdb"
	pool, _ := sql.Open("sqlite", address+"&_pragma=page_size(16384)&_pragma=journal_mode(OFF)") // fails only for an unknown driver
	c.stage = &stage{address, pool}
	return (&DB{writer: pool}).writeOn(ctx, func(ctx context.Context, conn *sql.Conn, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, strings.Join(schema, ";")); err != nil {
			return err
		}
		return appendAll(ctx, conn, "lines", lineColumns, c.Added, appendLine)
	})
}

// Release frees what Stage made.
func (c *Chunk) Release() {
	if c != nil && c.stage != nil {
		_ = c.stage.pool.Close() // it is only memory
		c.stage = nil
	}
}

// addLines stores the new lines, from the stage if there is one.
func (c *Chunk) addLines(ctx context.Context, conn *sql.Conn, tx *sql.Tx) error {
	if c.stage == nil {
		return appendAll(ctx, conn, "lines", lineColumns, c.Added, appendLine)
	}
	_, err := tx.ExecContext(ctx, "ATTACH ? AS stage; INSERT INTO main.lines SELECT * FROM stage.lines", c.stage.address)
	return err
}

// detachStage must wait until the transaction has ended.
func (c *Chunk) detachStage(ctx context.Context, db *DB) {
	if c.stage != nil {
		_, _ = db.writer.ExecContext(context.WithoutCancel(ctx), "DETACH stage") // fails if the commit did not get as far as attaching it
	}
}
