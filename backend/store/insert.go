package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Several rows a statement save a third of the time of one. More than these only take longer to prepare.
const rowsPerStatement = 25

// insertAll runs "INSERT INTO table (columns)" over the items. Values appends an item's values to args.
func insertAll[T any](ctx context.Context, tx *sql.Tx, insert string, items []T, values func(args []any, item *T) []any) error {
	// Another core gathers the values while this one stores them.
	groups := make(chan group, len(items)/rowsPerStatement+1)
	var gathering sync.WaitGroup
	defer gathering.Wait()
	gathering.Go(func() { gather(items, values, groups) })

	var statement *sql.Stmt // closed with the transaction
	for next := range groups {
		if next.rows != "" {
			var err error
			statement, err = tx.PrepareContext(ctx, insert+" VALUES "+next.rows)
			if err != nil {
				return err
			}
		}
		if _, err := statement.ExecContext(ctx, next.args...); err != nil {
			return err
		}
	}
	return nil
}

// group is what one statement inserts.
type group struct {
	rows string // in SQL, or empty if they are spelled like those of the group before
	args []any
}

func gather[T any](items []T, values func([]any, *T) []any, groups chan<- group) {
	defer close(groups)
	var (
		fixed constants
		args  []any
		size  int
	)
	for some := range slices.Chunk(items, rowsPerStatement) {
		args = args[:0]
		for i := range some {
			args = values(args, &some[i])
		}
		if fixed == nil {
			fixed = constantsOf(args[:len(args)/len(some)])
		}
		var next group
		if changed := fixed.narrow(args); changed || len(some) != size {
			next.rows, size = strings.Repeat(",("+fixed.String()+")", len(some))[1:], len(some)
		}
		next.args = slices.Clone(fixed.omit(args))
		groups <- next
	}
}

// appendAll inserts items whose ids, in the first column, run on from above the highest stored. Left to
// number all but the first, SQLite need not search for each one's place.
func appendAll[T any](ctx context.Context, tx *sql.Tx, table, columns string, items []T, values func([]any, *T) []any) error {
	if len(items) == 0 {
		return nil
	}
	var lastID any
	// OR FAIL spares each statement a journal of its own. A failure rolls the whole transaction back.
	err := insertAll(ctx, tx, "INSERT OR FAIL INTO "+table+" ("+columns+")", items, func(args []any, item *T) []any {
		id := len(args)
		args = values(args, item)
		lastID = args[id]
		if item != &items[0] {
			args[id] = nil
		}
		return args
	})
	if err != nil {
		return err
	}
	numbered, err := Column[int64](ctx, tx, "SELECT last_insert_rowid()")
	if err == nil && numbered[0] != lastID {
		return fmt.Errorf("%s were numbered up to %d, not %d", table, numbered[0], lastID)
	}
	return err
}
