package storetest

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/pressly/goose/v3"

	"tanda/backend/store"
)

// migrations is where a test of any package directly under backend finds them.
var migrations = os.DirFS("../store/migrations")

// OlderFormats lists every format but today's, oldest first.
func OlderFormats(t testing.TB) []int64 {
	t.Helper()
	all := allFormats(t)
	return all[:len(all)-1]
}

// PresentFormat is the format that this program writes.
func PresentFormat(t testing.TB) int64 {
	t.Helper()
	return slices.Max(allFormats(t))
}

func allFormats(t testing.TB) (formats []int64) {
	t.Helper()
	db, steps := provider(t, ":memory:")
	defer db.Close()
	for _, source := range steps.ListSources() {
		formats = append(formats, source.Version)
	}
	return formats
}

// Age rewrites a closed database in an older format, with all the data that the format has room for.
func Age(t testing.TB, path string, format int64) {
	t.Helper()
	today := path + ".today"
	must(t, os.Rename(path, today))
	db, steps := provider(t, path)
	_, err := steps.UpTo(t.Context(), format)
	must(t, err)
	_, err = db.ExecContext(t.Context(), "PRAGMA journal_mode = WAL; ATTACH ? AS today", today)
	must(t, err)
	tables, err := store.Column[string](t.Context(), db, "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name <> 'migrations'")
	must(t, err)
	for _, table := range tables {
		var columns string
		must(t, db.QueryRowContext(t.Context(), "SELECT group_concat(name) FROM pragma_table_info(?, 'main')", table).Scan(&columns))
		_, err = db.ExecContext(t.Context(),
			fmt.Sprintf("DELETE FROM main.%[1]q; INSERT INTO main.%[1]q SELECT %[2]s FROM today.%[1]q", table, columns))
		must(t, err)
	}
	must(t, db.Close())
	must(t, os.Remove(today))
}

func provider(t testing.TB, path string) (*sql.DB, *goose.Provider) {
	t.Helper()
	db, err := sql.Open("sqlite", path+"?_pragma=page_size(16384)&_pragma=synchronous(OFF)")
	must(t, err)
	db.SetMaxOpenConns(1)
	steps, err := goose.NewProvider(goose.DialectSQLite3, db, migrations, goose.WithTableName("migrations"))
	must(t, err)
	return db, steps
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
