package store

import (
	"context"
	"database/sql"
	"fmt"

	"golang.org/x/sync/errgroup"
)

// Half is one of two readers that share the work of a query that no index serves.
type Half struct {
	Querier
	upper     bool
	revisions Revisions
}

// Has is the SQL condition that a column, which holds ids of a table, is in this half of them.
func (h Half) Has(column, table string) string { return h.hasAfter(column, table, 0) }

// hasAfter is Has for the halves of the ids that are above one.
func (h Half) hasAfter(column, table string, id int64) string {
	middle := fmt.Sprintf("(SELECT max(%d, (%[1]d + coalesce(max(id), 0)) / 2) FROM %[2]s)", id, table)
	if h.upper {
		return column + " > " + middle
	}
	return fmt.Sprintf("%s > %d AND %[1]s <= %[3]s", column, id, middle)
}

// InHalves runs read for both halves at once, and returns the lower one's result first.
// Both see the same Revisions, so no line or text is missed or seen twice.
func InHalves[T any](ctx context.Context, db *DB, read func(Half) (T, error)) (results [2]T, err error) {
	var (
		readers   [2]*sql.Tx
		revisions [2]Revisions
	)
	for i := range readers {
		if readers[i], err = db.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true}); err != nil {
			return results, err
		}
		defer readers[i].Rollback()
		if revisions[i], err = ReadRevisions(ctx, readers[i]); err != nil {
			return results, err
		}
	}
	var group errgroup.Group
	if revisions[0] != revisions[1] { // a write came between the two, so the later one reads both halves
		readers[0] = readers[1]
		group.SetLimit(1)
	}
	for i, reader := range readers {
		group.Go(func() (err error) {
			results[i], err = read(Half{reader, i == 1, revisions[1]})
			return err
		})
	}
	err = group.Wait()
	return results, err
}
