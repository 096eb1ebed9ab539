package store

import (
	"io/fs"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestACopyIsMigratedOnlyIfCleaningItTakesThat(t *testing.T) {
	path := filepath.Join(storedByToday(t), DatabaseFile)
	today := migrations
	t.Cleanup(func() { migrations = today })
	later := fstest.MapFS{"9999_later.sql": {Data: []byte("-- +goose Up\nALTER TABLE lines ADD COLUMN later TEXT;")}}
	names, _ := fs.Glob(today, "*.sql")
	for _, name := range names {
		content, _ := fs.ReadFile(today, name)
		later[name] = &fstest.MapFile{Data: content}
	}
	migrations = later

	for _, c := range []struct {
		statement string
		migrated  bool
	}{{"UPDATE lines SET customer = ''", false}, {"UPDATE lines SET later = ''", true}} {
		var tables []string
		err := CleanCopy(t.Context(), path, func(file *DB) (err error) {
			tables, err = tablesWith(t.Context(), file.readers, "later")
			if err != nil {
				return err
			}
			return file.exec(t.Context(), c.statement)
		})
		if err != nil || len(tables) > 0 != c.migrated {
			t.Errorf("%s: %v, with the later column in %v", c.statement, err, tables)
		}
	}
}
