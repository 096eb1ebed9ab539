package store

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"
)

// migratedWithTopic stores a topic of hers in the first released format, and opens that with today's program.
func migratedWithTopic(t *testing.T, key, name string) *DB {
	t.Helper()
	folder := t.TempDir()
	file, err := sql.Open("sqlite", filepath.Join(folder, DatabaseFile)+"?_pragma=synchronous(OFF)")
	if err != nil {
		t.Fatal(err)
	}
	steps, err := goose.NewProvider(goose.DialectSQLite3, file, migrations, goose.WithTableName("migrations"))
	if err != nil {
		t.Fatal(err)
	}
	_, migrateErr := steps.UpTo(t.Context(), 5)
	_, err = file.ExecContext(t.Context(), `UPDATE topics SET position = 7 WHERE key = 'otro';
		INSERT INTO topics (key, position, name) VALUES (?, 6, ?);
		INSERT INTO prompts (shop, topics) SELECT 'Panadería', topics FROM offered_topics`, key, name)
	if err := errors.Join(migrateErr, err, file.Close()); err != nil {
		t.Fatal(err)
	}
	db, err := Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func TestTheTopicsOfCleanlinessAndPremisesGiveWayToHers(t *testing.T) {
	for _, c := range []struct{ key, name, offered, moved string }{
		{"empaque", "Empaque", "empaque limpieza local otro", ""},
		{"limpieza", "Aseo", "limpieza local otro", ""},
		{"local", "Local", "local limpieza otro", ""},
		{"higiene", "LIMPIEZA", "higiene local otro", "sucio plagas objeto enfermedad"},
		{"premises", "Premises", "premises limpieza otro", "incomodo horario"},
	} {
		t.Run(c.name, func(t *testing.T) {
			db := migratedWithTopic(t, c.key, c.name)
			want := func(want, query string, args ...any) {
				t.Helper()
				if got, err := Column[string](t.Context(), db.readers, query, args...); !slices.Equal(got, strings.Fields(want)) {
					t.Errorf("%s: got %v, %v, want %s", query, got, err, want)
				}
			}
			want(c.offered, "SELECT value ->> 'key' FROM prompt_in_force, json_each(topics) WHERE key >= 5")
			want(c.name, "SELECT name FROM topics WHERE key = ?", c.key)
			want(c.moved, "SELECT key FROM problems WHERE topic = ? ORDER BY rowid", c.key)
			want("Panadería", "SELECT shop FROM prompt_in_force")
			want("3", upToDateRevisions)
		})
	}
}
