package api

import (
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestTheWindowRestoresDataThatDidNotOpen(t *testing.T) {
	old := openApp(t, Config{})
	old.importFile(old.upload(20))
	backup, folder := filepath.Join(t.TempDir(), "copia.tanda"), t.TempDir()
	for path, content := range map[string][]byte{
		backup: old.post("backup/save", None{}).Body.Bytes(), filepath.Join(folder, store.DatabaseFile): sheet(t, 20),
	} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	app := openApp(t, Config{Folder: folder, Desktop: fakeDesktop{chosen: []string{backup}, notified: make(chan string, 10)}})
	app.expectFailure(shop.FileMissing, "backup/restore", None{})
	if picked := call[PickedBackup](app, "backup/choose", None{}); picked.Totals != old.totals() || app.state().Failure == nil {
		t.Fatalf("picked %+v, or choosing it was enough to restore it", picked)
	}
	call[RestoreDone](app, "backup/restore", None{})
	if state := app.state(); state.Failure != nil || app.totals() != old.totals() {
		t.Errorf("the state is %+v", state)
	}
}

func TestRestoringFromTheSampleWithdrawsItsSheet(t *testing.T) {
	app := openApp(t, Config{})
	backup := app.post("backup/save", None{}).Body.Bytes()
	call[Waiting](app, "sample/enter", None{})
	call[PickedBackup](app, "backup/upload?name=copia.tanda", backup)
	call[RestoreDone](app, "backup/restore", None{})
	if state := app.state(); state.Sample || len(state.Files) > 0 {
		t.Errorf("made-up orders wait to be imported into her data: %+v", state)
	}
}

// lostDatabase is a data folder that had orders, and the path to which its database was moved.
func lostDatabase(t *testing.T) (folder, moved string) {
	t.Helper()
	folder, moved = t.TempDir(), filepath.Join(t.TempDir(), store.DatabaseFile)
	t.Run("using it", func(t *testing.T) {
		app := openApp(t, Config{Folder: folder})
		app.importFile(app.upload(20))
	})
	if err := os.Rename(filepath.Join(folder, store.DatabaseFile), moved); err != nil {
		t.Fatal(err)
	}
	return folder, moved
}

func TestADatabaseThatIsPutBackOpensAndIsNotStartedOver(t *testing.T) {
	folder, moved := lostDatabase(t)
	app := openApp(t, Config{Folder: folder})
	if failure := app.state().Failure; failure == nil || failure.Code != shop.DamagedDatabase {
		t.Fatalf("got %+v", failure)
	}
	if err := os.Rename(moved, filepath.Join(folder, store.DatabaseFile)); err != nil {
		t.Fatal(err)
	}
	if state := app.state(); !state.HasOrders {
		t.Fatalf("after putting it back, the state is %+v", state)
	}
	app.expectFailure(shop.Refused, "backup/start-over", None{})
	if state := app.state(); !state.HasOrders {
		t.Errorf("after the refusal, the state is %+v", state)
	}
}

func TestABackupThatSheCancelsIsNotInTheHistory(t *testing.T) {
	app := openApp(t, Config{Desktop: fakeDesktop{}})
	call[Saved](app, "backup/save", None{})
	if events := call[History](app, "history/list", None{}).Events; len(events) > 0 {
		t.Errorf("got %+v", events)
	}
}
