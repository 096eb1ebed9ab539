package store

import (
	"context"
	"database/sql"
)

// RenameSource gives a source the name. It is refused during an import, which knows its source by name.
func (s Imports) RenameSource(ctx context.Context, id int64, name string) error {
	return s.db.writeBetweenImports(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := nameSource(ctx, tx, id, name)
		return err
	})
}
