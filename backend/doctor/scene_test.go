package doctor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

// scene is a new data folder with a good key, a fake Claude, and stand-ins for the keychain and cron.
type scene struct {
	Doctor
	t      *testing.T
	claude *claudetest.Fake
}

func newScene(t *testing.T) *scene {
	t.Helper()
	keyring.MockInit()
	standIns, err := filepath.Abs("../runner/schedule/testdata/bin")
	must(t, err)
	t.Setenv("PATH", standIns)
	t.Setenv("HOME", t.TempDir())
	s := &scene{t: t, claude: claudetest.Start(t)}
	s.Doctor = Doctor{DB: storetest.Open(t), Keys: &keychain.Keychain{}, Language: words.English}
	s.Labeler = labeler.New(s.DB, s.Keys)
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

// wantRun runs every test, and checks the result of one part.
func (s *scene) wantRun(part Part, outcome TestOutcome, code shop.Code, said string) TestResult {
	s.t.Helper()
	batch, all := s.Run(s.t.Context())
	all = append(all, batch)
	return s.want(all[slices.IndexFunc(all, func(r TestResult) bool { return r.Part == part })], outcome, code, said)
}

func (s *scene) want(got TestResult, outcome TestOutcome, code shop.Code, said string) TestResult {
	s.t.Helper()
	if got.Outcome != outcome || got.Code != code || !strings.Contains(got.Message, said) || strings.Contains(got.Message, "<no value>") {
		s.t.Fatalf("got %+v, want %s, %q, saying %q", got, outcome, code, said)
	}
	return got
}
