package store

import "testing"

func TestANewDatabaseWaitsForTheDiskOnceItIsMade(t *testing.T) {
	db, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	const full = 2
	if got, err := Column[int](t.Context(), db.writer, "PRAGMA synchronous"); err != nil || got[0] != full {
		t.Errorf("synchronous is %v, %v", got, err)
	}
}
