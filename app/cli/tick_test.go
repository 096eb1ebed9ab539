package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"tanda/backend/claude/claudetest"
)

// No test may reach the real desktop.
func init() { notifier = func() func(string) { return nil } }

func TestEachNewAlertIsShownOnceByAnImportOrATick(t *testing.T) {
	keyring.MockInit()
	claudetest.Start(t)
	var shown []string
	noDesktop := notifier
	notifier = func() func(string) { return func(body string) { shown = append(shown, body) } }
	t.Cleanup(func() { notifier = noDesktop })

	data, folder, earlier := t.TempDir(), t.TempDir(), time.Now().Add(-time.Hour)
	repeated := filepath.Join(folder, "pedidos.csv")
	for path, content := range map[string]string{
		repeated:                           "Pedido,Producto,Total\n1,Pan,20\n1,Pan,20\n2,Pan,20\n3,Pan,20\n",
		filepath.Join(folder, "roto.xlsx"): "PK\x03\x04 and no more",
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, earlier, earlier); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		args          []string
		prints        string
		notifications int
	}{
		{[]string{"watch", repeated}, `"file_missing"`, 0},
		{[]string{"watch", folder, "--off"}, `"usage"`, 0},
		{[]string{"tick", "--for", "0s"}, `"usage"`, 0},
		{[]string{"import", repeated}, `"copies":1`, 1},
		{[]string{"watch", folder}, `"last_tick":null`, 1},
		{[]string{"tick"}, `"state":"worked"`, 2},
		{[]string{"tick"}, `"state":"idle"`, 2},
		{[]string{"watch"}, `"name":"roto.xlsx","code":"damaged_file"`, 2},
		{[]string{"watch", "--off"}, `"folder":""`, 2},
	} {
		var out strings.Builder
		Run(append(step.args, "--json", "--data", data), strings.NewReader(""), &out, &out)
		if !strings.Contains(out.String(), step.prints) || len(shown) != step.notifications {
			t.Fatalf("%v printed %s, with notifications %q", step.args, &out, shown)
		}
	}
}
