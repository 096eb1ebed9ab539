package store

import (
	"context"
	"database/sql"
	"reflect"
	"strings"
	"testing"
)

// insertScene runs work on an empty table, and returns its rows.
func insertScene(t *testing.T, work func(context.Context, *sql.Conn, *sql.Tx) error) ([][3]any, error) {
	t.Helper()
	db, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.exec(t.Context(), "CREATE TABLE scene (id INTEGER PRIMARY KEY, a, b)"); err != nil {
		t.Fatal(err)
	}
	if err := db.writeOn(t.Context(), work); err != nil {
		return nil, err
	}
	return All(t.Context(), db.readers, func(r *[3]any) []any { return []any{&r[0], &r[1], &r[2]} }, "SELECT * FROM scene")
}

func appendScene(args []any, r *[3]any) []any { return append(args, r[:]...) }

//tanda:race
func TestRowsAreStoredAsGivenWhereverAColumnStopsBeingConstant(t *testing.T) {
	for _, usual := range []any{nil, "", int64(-7), 0.1, "'); DROP TABLE scene; --"} {
		for _, odd := range []int{0, 1, rowsPerStatement, rowsPerStatement + 1, 2*rowsPerStatement + 2} {
			want := make([][3]any, 2*rowsPerStatement+3)
			for i := range want {
				want[i] = [3]any{int64(40 + i), usual, usual}
			}
			want[odd][1] = "otra"
			got, err := insertScene(t, func(ctx context.Context, conn *sql.Conn, _ *sql.Tx) error {
				return appendAll(ctx, conn, "scene", "id, a, b", want, appendScene)
			})
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("with %#v but for row %d: %v, %v", usual, odd, got, err)
			}
		}
	}
}

func TestIDsThatDoNotRunOnAreRefused(t *testing.T) {
	rows, err := insertScene(t, func(ctx context.Context, conn *sql.Conn, _ *sql.Tx) error {
		return appendAll(ctx, conn, "scene", "id, a, b", [][3]any{{int64(1), "a", "b"}, {int64(3), "c", "d"}}, appendScene)
	})
	if err == nil || !strings.Contains(err.Error(), "up to 2, not 3") {
		t.Errorf("stored %v: %v", rows, err)
	}
}
