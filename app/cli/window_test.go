package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/app/cli"
)

func TestAWordThatIsNoCommandOrFileIsWrongUsage(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	for _, args := range [][]string{{"nosuchcommand"}, {"imprt", "window_test.go"}, {t.TempDir()}, {"serve", "--port", "70000"}} {
		var out, problems strings.Builder
		status := cli.Run(append(args, "--json", "--data", data), nil, &out, &problems)
		if status != 2 || !strings.Contains(out.String(), `"code":"usage"`) {
			t.Errorf("%q: status %d, printed %s%s", args, status, &out, &problems)
		}
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("wrong usage made a data folder")
	}
}
