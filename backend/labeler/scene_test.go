package labeler

import (
	"database/sql"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/zalando/go-keyring"
	"go.uber.org/goleak"

	"tanda/backend/claude/claudetest"
	"tanda/backend/keychain"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

func TestMain(m *testing.M) {
	keyring.MockInit()
	goleak.VerifyTestMain(m)
}

// answerUSD is what one of the fake's answers costs with the default model.
const answerUSD = (claudetest.InputTokens*0.05 + claudetest.OutputTokens*0.25) / 1e6

// scene is a shop with comments, and a fake service.
type scene struct {
	*Labeler
	t    testing.TB
	fake *claudetest.Fake
	raw  *sql.DB // for what other packages would write
}

func newScene(t testing.TB, comments int) *scene {
	t.Helper()
	s := &scene{t: t, fake: claudetest.Start(t)}
	s.Labeler = New(storetest.Open(t), &keychain.Keychain{})
	s.stock(comments)
	return s
}

// stock gives an empty data folder so many comments.
func (s *scene) stock(comments int) {
	s.t.Helper()
	raw, err := sql.Open("sqlite", filepath.Join(s.db.Folder(), "tanda.db")+"?_pragma=foreign_keys(1)&_pragma=synchronous(OFF)")
	s.must(err)
	s.t.Cleanup(func() { s.must(raw.Close()) })
	s.raw = raw
	s.exec("INSERT INTO sources VALUES (1, 'shop')")
	s.addComments(1, comments)
}

// comment is the body of the text with that id.
func comment(id int) string { return fmt.Sprint("Muy rico ", id) }

// addComments stores an order with a distinct comment for each id from first to last.
func (s *scene) addComments(first, last int) {
	s.exec(`WITH RECURSIVE n(i) AS (SELECT ?1 WHERE ?1 <= ?2 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
		INSERT INTO texts SELECT i, 'Muy rico ' || i FROM n`, first, last)
	s.addOrders("PED-", first, last)
}

func (s *scene) addOrders(prefix string, first, last int) {
	s.exec(`INSERT INTO lines (order_id, source_id, import_id, number, scope, date, time, channel, product, customer,
			text_id, cancelled, whole_order, restored, counts_order, counts_comment)
		SELECT id, 1, 1, ? || id, '', '', '', '', '', '', id, 0, 0, 0, 1, 1 FROM texts WHERE id BETWEEN ? AND ?`, prefix, first, last)
}

func (s *scene) exec(statement string, args ...any) {
	s.t.Helper()
	_, err := s.raw.Exec(statement+"; UPDATE revisions SET token = random()", args...)
	s.must(err)
}

func (s *scene) column(query string) []string {
	s.t.Helper()
	values, err := store.Column[string](s.t.Context(), s.db.Reader(), query)
	s.must(err)
	return values
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// fails wants that code, with a whole sentence in both languages.
func (s *scene) fails(code shop.Code, err error) {
	s.t.Helper()
	if shop.CodeOf(err) != code {
		s.t.Fatalf("got %v, want %s", err, code)
	}
	if words.Spanish.Explain(err) == words.English.Explain(err) {
		s.t.Errorf("%v lacks a sentence", err)
	}
}

// restart forgets all that is not in the database.
func (s *scene) restart() {
	size := s.batchSize
	s.Labeler = New(s.db, s.keys)
	s.batchSize = size
}

func (s *scene) agree() {
	s.t.Helper()
	s.must(s.Consent(s.t.Context(), Job{}))
}

func (s *scene) step() Progress {
	s.t.Helper()
	progress, err := s.Step(s.t.Context())
	s.must(err)
	return progress
}

func (s *scene) stepError() error {
	_, err := s.Step(s.t.Context())
	return err
}

func (s *scene) follow(resend ...int64) error {
	_, err := s.Follow(s.t.Context(), FollowOptions{Poll: time.Microsecond, Resend: resend})
	return err
}

func (s *scene) progress() Progress {
	s.t.Helper()
	progress, err := s.Progress(s.t.Context())
	s.must(err)
	return progress
}

func (s *scene) estimate(scope Scope) Estimate {
	s.t.Helper()
	estimate, err := s.Estimate(s.t.Context(), scope, Tokens{})
	s.must(err)
	return estimate
}

func (s *scene) wantBatches(sizes ...int) {
	s.t.Helper()
	if got := s.fake.Sizes(); !slices.Equal(got, sizes) {
		s.t.Fatalf("the service has batches of %v, want %v", got, sizes)
	}
}

// wantPaidOnce wants so many texts paid for once each, all of it on record, and nothing under way.
func (s *scene) wantPaidOnce(paid int) {
	s.t.Helper()
	bill := s.fake.Bill()
	for text, times := range bill {
		if times != 1 {
			s.t.Errorf("%q was paid for %d times", text, times)
		}
	}
	p := s.progress()
	if len(bill) != paid || !near(p.SpentUSD, float64(paid)*answerUSD) || p.Working || p.Uncertain > 0 {
		s.t.Errorf("%d texts billed, want %d paid; on record: %+v", len(bill), paid, p)
	}
	s.wantSound()
}

// wantSound leaves aside the invariants of imports, which the scene's bare lines do not keep.
func (s *scene) wantSound() {
	s.t.Helper()
	breaches, err := s.db.Check(s.t.Context())
	s.must(err)
	for _, breach := range breaches {
		if slices.Contains([]string{"paid_once", "paid_kept", "queued_once", "batches_whole", "costs_add_up"}, breach.Name) {
			s.t.Errorf("check finds %v", breach)
		}
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-10 }
