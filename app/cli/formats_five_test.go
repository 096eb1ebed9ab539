package cli_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/store"
)

// The fixture of format 5 awaits the answer to one comment, in the second batch of its fake service.
const (
	formatFive     = "testdata/format-5"
	pendingComment = "Deberían abrir los domingos"
	pendingRequest = "2A3MEW5XKKS7KIHTKO2PRM2BOW-0"
)

// submit gives the fake a batch of one request, as the release of format 5 sent it.
func submit(t *testing.T, fake *claudetest.Fake, requestID, comment string) {
	t.Helper()
	body := fmt.Sprintf(`{"requests": [{"custom_id": %q, "params": {"model": "claude-haiku-5-5", "max_tokens": 100,
		"messages": [{"content": [{"text": "<comment>%s</comment>"}]}],
		"output_config": {"format": {"schema": {"additionalProperties": false}}}}}]}`, requestID, comment)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, fake.URL+"/v1/messages/batches", strings.NewReader(body))
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+claudetest.Key)
	response, err := fake.Client().Do(request)
	must(t, err)
	must(t, response.Body.Close())
	if response.StatusCode != http.StatusOK {
		t.Fatal(response.Status)
	}
}

func TestThePendingBatchOfFormatFiveIsCollectedAndNotSentAgain(t *testing.T) {
	for _, from := range []string{"database", "backup"} {
		t.Run(from, func(t *testing.T) {
			fake := claudetest.Start(t)
			submit(t, fake, "collected-0", "Muy rica")
			submit(t, fake, pendingRequest, pendingComment)
			enterCopyOf(t, formatFive)
			if from == "backup" {
				t.Setenv("TANDA_DATA", "new-laptop")
				printed(t, "restore backup.tanda --yes")
			}

			printed(t, "classify --yes --wait --poll 1ms")

			status := printed(t, "status")[0]
			if got := fmt.Sprintf("%v %v %.6f", status["in_flight"], status["labelled"], status["spent_usd"]); got != "0 4 0.000105" {
				t.Errorf("in flight, labelled and spent are %s", got)
			}
			got, want := exportedOrder(t, "A6"), claudetest.Label(pendingComment)
			if got["labelled_by"] != "claude" || got["topic"] != want.Topic || got["tone"] != string(want.Tone) {
				t.Errorf("got %v, want Claude's %v", got, want)
			}
			if sizes := fake.Sizes(); len(sizes) != 2 {
				t.Errorf("the service has batches of %v", sizes)
			}
			printed(t, "check")
		})
	}
}

func TestAnErasureCleansTheSafetyCopyOfFormatFiveAndKeepsItsFormat(t *testing.T) {
	claudetest.Start(t)
	enterCopyOf(t, formatFive)
	const herComment = "Llegó tarde"
	herPseudonym := exportedOrder(t, "A2")["customer"] // migrating leaves the copy
	copies, _ := filepath.Glob("data/copies/format-5-*.db")
	if len(copies) != 1 || len(filesHolding(t, "data/copies", herComment)) != 1 {
		t.Fatalf("her data is not in one safety copy: %v", copies)
	}

	forgotten := printed(t, "forget --phone 5500000002 --yes")[0]

	if got := fmt.Sprint(forgotten["orders"], forgotten["comments"], forgotten["deleted_copies"]); got != "1 1 []" {
		t.Errorf("orders, comments and deleted copies are %s", got)
	}
	if files := filesHolding(t, "data", herComment); len(files) > 0 {
		t.Errorf("her comment is still in %v", files)
	}
	path, err := filepath.Abs(copies[0])
	must(t, err)
	file := store.OpenFile("data", path)
	var format int
	must(t, store.One(t.Context(), file.Conn, []any{&format}, "SELECT max(version_id) FROM migrations"))
	must(t, file.Close())
	if format != 5 {
		t.Errorf("the copy is now of format %d", format)
	}

	t.Setenv("TANDA_DATA", "new-laptop")
	printed(t, "restore "+copies[0]+" --yes")
	if sale := exportedOrder(t, "A2"); sale["total_cents"] != 35050.0 || sale["customer"] == herPseudonym {
		t.Errorf("the copy has her order as %v", sale)
	}
	printed(t, "check")
}

func exportedOrder(t *testing.T, id string) map[string]any {
	t.Helper()
	for _, line := range printed(t, "export --json=false") {
		if line["order_id"] == id {
			return line
		}
	}
	t.Fatalf("there is no order %s", id)
	return nil
}

// filesHolding lists the files under a folder that have the text among their bytes.
func filesHolding(t *testing.T, folder, text string) (paths []string) {
	t.Helper()
	files := os.DirFS(folder)
	must(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, path)
		if bytes.Contains(content, []byte(text)) {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}
