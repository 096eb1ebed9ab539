package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAKilledFirstStartIsNotTakenForDamage(t *testing.T) {
	for name, leave := range map[string]func(path string) error{
		"no database":   func(string) error { return nil },
		"an empty file": func(path string) error { return os.WriteFile(path, nil, 0o600) },
		"with no tables": func(path string) error {
			file := connect(path)
			defer file.Close()
			_, err := file.ExecContext(t.Context(), "VACUUM")
			return err
		},
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, openLock+".lock"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := leave(filepath.Join(folder, DatabaseFile)); err != nil {
			t.Fatal(err)
		}
		if db, err := Open(t.Context(), folder); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if err := db.Close(); err != nil {
			t.Error(err)
		}
	}
}
