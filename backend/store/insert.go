package store

import (
	"context"
	"database/sql"
	"iter"
	"slices"
	"strings"
	"sync"
)

// Several rows a statement save a third of the time of one. More than these only take longer to prepare.
const rowsPerStatement = 50

// insertAll runs "INSERT INTO table (columns)" over the items. Values appends an item's values to args.
func insertAll[T any](ctx context.Context, tx *sql.Tx, insert string, items []T, values func(args []any, item *T) []any) error {
	var statement *sql.Stmt // closed with the transaction
	for next := range groupsOf(items, values) {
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

// groupsOf gathers the values of many items on another core, while the caller stores them.
func groupsOf[T any](items []T, values func([]any, *T) []any) iter.Seq[group] {
	return func(yield func(group) bool) {
		groups := make(chan group, len(items)/rowsPerStatement+1)
		var gathering sync.WaitGroup
		defer gathering.Wait()
		if len(items) > rowsPerStatement {
			gathering.Go(func() { gather(items, values, groups) })
		} else {
			gather(items, values, groups)
		}
		for next := range groups {
			if !yield(next) {
				return
			}
		}
	}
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
