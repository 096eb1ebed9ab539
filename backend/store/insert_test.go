package store

import (
	"context"
	"database/sql"
	"reflect"
	"testing"
)

// insertScene runs work on an empty table, and returns its rows.
func insertScene(t *testing.T, work func(context.Context, *sql.Tx) error) ([][3]any, error) {
	t.Helper()
	db, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.exec(t.Context(), "CREATE TABLE scene (id INTEGER PRIMARY KEY, a, b)"); err != nil {
		t.Fatal(err)
	}
	if err := db.write(t.Context(), work); err != nil {
		return nil, err
	}
	return All(t.Context(), db.readers, func(r *[3]any) []any { return []any{&r[0], &r[1], &r[2]} }, "SELECT * FROM scene")
}

func appendScene(args []any, r *[3]any) []any { return append(args, r[:]...) }

//tanda:race
func TestRowsAreStoredAsGivenWhereverAColumnStopsBeingConstant(t *testing.T) {
	for _, usual := range []any{nil, "", int64(-7), 0.1, "'); DROP TABLE scene; --"} {
		for _, odd := range []int{0, 1, rowsPerStatement, 2*rowsPerStatement + 2} {
			want := make([][3]any, 2*rowsPerStatement+3)
			for i := range want {
				want[i] = [3]any{int64(40 + i), usual, usual}
			}
			want[odd][1] = "otra"
			got, err := insertScene(t, func(ctx context.Context, tx *sql.Tx) error {
				return appendAll(ctx, tx, "scene", "id, a, b", want, appendScene)
			})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("with %#v but for row %d: %v, %v", usual, odd, got, err)
			}
		}
	}
}

func TestIDsThatDoNotRunOnAreRefused(t *testing.T) {
	rows, err := insertScene(t, func(ctx context.Context, tx *sql.Tx) error {
		return appendAll(ctx, tx, "scene", "id, a, b", [][3]any{{int64(1), 1, 1}, {int64(3), 2, 2}}, appendScene)
	})
	if err == nil {
		t.Errorf("stored %v", rows)
	}
}
