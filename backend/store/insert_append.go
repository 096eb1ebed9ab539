package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"iter"
)

// appendAll inserts items whose ids, in the first column, run on from above the highest stored. Left to
// number all but the first, SQLite need not search for each one's place. Values must give only driver.Values.
func appendAll[T any](ctx context.Context, conn *sql.Conn, table, columns string, items []T, values func([]any, *T) []any) error {
	if len(items) == 0 {
		return nil
	}
	withoutID := func(args []any, item *T) []any {
		id := len(args)
		args = values(args, item)
		args[id] = nil
		return args
	}
	// OR FAIL spares each statement a journal of its own. A failure rolls the whole transaction back.
	insert := "INSERT OR FAIL INTO " + table + " (" + columns + ")"
	if _, err := insertRaw(ctx, conn, insert, groupsOf(items[:1], values)); err != nil || len(items) == 1 {
		return err
	}
	numbered, err := insertRaw(ctx, conn, insert, groupsOf(items[1:], withoutID))
	if lastID := values(nil, &items[len(items)-1])[0]; err == nil && numbered != lastID {
		return fmt.Errorf("%s were numbered up to %d, not %d", table, numbered, lastID)
	}
	return err
}

// insertRaw hands the groups straight to the driver, since database/sql would check and copy every value.
// There must be at least one. It returns the id of the last row.
func insertRaw(ctx context.Context, conn *sql.Conn, insert string, groups iter.Seq[group]) (lastID int64, _ error) {
	err := conn.Raw(func(raw any) (err error) {
		var (
			statement driver.Stmt
			args      []driver.NamedValue
			result    driver.Result
		)
		for next := range groups {
			if next.rows != "" {
				if statement, err = raw.(driver.Conn).Prepare(insert + " VALUES " + next.rows); err != nil {
					return err
				}
				defer statement.Close()
				args = make([]driver.NamedValue, len(next.args))
			}
			for i, value := range next.args {
				args[i].Ordinal, args[i].Value = i+1, value
			}
			if result, err = statement.(driver.StmtExecContext).ExecContext(ctx, args); err != nil {
				return err
			}
		}
		lastID, err = result.LastInsertId()
		return err
	})
	return lastID, err
}
