package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
)

// Fifty rows a statement save a third of the time of one; more save nothing.
const rowsPerStatement = 50

// insertAll runs "INSERT INTO table (columns)" over the items. Values appends an item's values to args.
func insertAll[T any](ctx context.Context, tx *sql.Tx, insert string, items []T, values func(args []any, item *T) []any) error {
	var (
		statement *sql.Stmt // closed with the transaction
		prepared  int
		args      []any
	)
	for group := range slices.Chunk(items, rowsPerStatement) {
		args = args[:0]
		for i := range group {
			args = values(args, &group[i])
		}
		if len(group) != prepared {
			row := ",(?" + strings.Repeat(",?", len(args)/len(group)-1) + ")"
			var err error
			if statement, err = tx.PrepareContext(ctx, insert+" VALUES "+strings.Repeat(row, len(group))[1:]); err != nil {
				return err
			}
			prepared = len(group)
		}
		if _, err := statement.ExecContext(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}
