package cli_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/app/cli"
	"tanda/backend/claude/claudetest"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

var keepFormat = flag.Bool("keep-format", false, "write the fixture of the present format, which must have none")

// exchange is a command and the JSON that the release of a format printed for it.
type exchange struct {
	Command string           `json:"command"`
	Printed []map[string]any `json:"printed"`
}

func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	claudetest.Start(t)
	fixtures, _ := filepath.Glob("testdata/format-*")
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture)+" database", func(t *testing.T) {
			enterCopyOf(t, fixture)
			replay(t)
		})
		t.Run(filepath.Base(fixture)+" backup", func(t *testing.T) {
			enterCopyOf(t, fixture)
			t.Setenv("TANDA_DATA", "new-laptop")
			printed(t, "restore backup.tanda --yes")
			replay(t)
		})
	}
}

// It fails when a migration is added with no fixture, and when one that was released is edited.
func TestThePresentFormatIsThatOfItsFixture(t *testing.T) {
	fresh := storetest.Open(t)
	var format int
	if err := fresh.Reader().QueryRowContext(t.Context(), "SELECT max(version_id) FROM migrations").Scan(&format); err != nil {
		t.Fatal(err)
	}
	fixture := fmt.Sprint("testdata/format-", format)
	if *keepFormat {
		t.Run("writing", func(t *testing.T) { writeFixture(t, fixture) })
	}
	enterCopyOf(t, fixture)
	kept, err := store.Open(t.Context(), "data")
	must(t, err)
	defer kept.Close()
	if diff := cmp.Diff(schemaOf(t, kept), schemaOf(t, fresh)); diff != "" {
		t.Errorf("a released format changes only by a new migration (-fixture +now):\n%s", diff)
	}
}

func schemaOf(t *testing.T, db *store.DB) (schema string) {
	t.Helper()
	must(t, db.Reader().QueryRowContext(t.Context(), "SELECT group_concat(sql, char(10) ORDER BY name) FROM sqlite_schema").Scan(&schema))
	return schema
}

func enterCopyOf(t *testing.T, fixture string) {
	t.Helper()
	scratch := t.TempDir()
	must(t, os.CopyFS(scratch, os.DirFS(fixture)))
	t.Chdir(scratch)
	t.Setenv("TANDA_DATA", "data")
}

// replay expects each command to print what it once did. It may print more fields.
func replay(t *testing.T) {
	t.Helper()
	text, err := os.ReadFile("transcript.json")
	must(t, err)
	var transcript []exchange
	must(t, json.Unmarshal(text, &transcript))
	for _, then := range transcript {
		now := printed(t, then.Command)
		for i := range min(len(now), len(then.Printed)) {
			for field := range now[i] {
				if _, known := then.Printed[i][field]; !known {
					delete(now[i], field)
				}
			}
		}
		if diff := cmp.Diff(then.Printed, now); diff != "" {
			t.Fatalf("tanda %s (-then +now):\n%s", then.Command, diff)
		}
	}
}

func printed(t *testing.T, command string) (objects []map[string]any) {
	t.Helper()
	var out, notes strings.Builder
	if status := cli.Run(strings.Fields("--json --lang en "+command), strings.NewReader(""), &out, &notes); status != 0 {
		t.Fatalf("tanda %s: status %d\n%s%s", command, status, &out, &notes)
	}
	for line := range strings.Lines(out.String()) {
		var object map[string]any
		must(t, json.Unmarshal([]byte(line), &object))
		objects = append(objects, object)
	}
	return objects
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
