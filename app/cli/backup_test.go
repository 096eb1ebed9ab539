package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestARestoreNeedsHerYes(t *testing.T) {
	old, laptop, files := t.TempDir(), t.TempDir(), t.TempDir()
	sheet, backup := filepath.Join(files, "pedidos.csv"), filepath.Join(files, "copia.tanda")
	if err := os.WriteFile(sheet, []byte("Pedido,Fecha,Total\nA1,2026-03-13,20\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		args []string
		want string
	}{
		{[]string{old, "import", sheet}, `"added":1`},
		{[]string{old, "backup", backup}, `"orders":1`},
		{[]string{laptop, "restore", backup}, `"code":"consent_needed"`},
		{[]string{laptop, "status"}, `"orders":0`},
		{[]string{laptop, "restore", sheet, "--yes"}, `"code":"unsupported_file"`},
		{[]string{laptop, "restore", backup, "--yes"}, `"copy":""`},
		{[]string{laptop, "status"}, `"orders":1`},
	} {
		var out strings.Builder
		Run(append([]string{"--json", "--data"}, step.args...), strings.NewReader(""), &out, &out)
		if !strings.Contains(out.String(), step.want) {
			t.Fatalf("%v printed %s, want %s", step.args[1:], &out, step.want)
		}
	}
}

func TestALostDatabaseIsStartedOverOnlyWithHerYes(t *testing.T) {
	folder := t.TempDir()
	expect := func(want string, args ...string) {
		t.Helper()
		var out strings.Builder
		Run(append([]string{"--json", "--data", folder}, args...), strings.NewReader(""), &out, &out)
		if !strings.Contains(out.String(), want) {
			t.Fatalf("%v printed %s, want %s", args, &out, want)
		}
	}
	expect(`"orders":0`, "forget", "--phone", "5500000012", "--yes")
	expect(`"code":"refused"`, "restore", "--start-over", "--yes")
	if err := os.Remove(filepath.Join(folder, "tanda.db")); err != nil {
		t.Fatal(err)
	}
	expect(`"code":"damaged_database"`, "status")
	expect(`"code":"usage"`, "restore", "--start-over", "copia.tanda")
	expect(`"code":"consent_needed"`, "restore", "--start-over")
	expect(`"code":"damaged_database"`, "status")
	expect(`"copy":""`, "restore", "--start-over", "--yes")
	expect(`"orders":0`, "status")
}
