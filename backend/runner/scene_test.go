package runner

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"
	"go.uber.org/goleak"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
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

// scene is a shop with a watched folder, a fake service and a clock that moves only when told.
type scene struct {
	t      *testing.T
	db     *store.DB
	fake   *claudetest.Fake
	folder string
	now    time.Time
}

func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, db: storetest.Open(t), fake: claudetest.Start(t), folder: t.TempDir(), now: time.Now().Truncate(time.Second)}
	s.db.Now = func() time.Time { return s.now }
	s.must(Watch(t.Context(), s.db, s.folder))
	return s
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) pass(d time.Duration) {
	s.now = s.now.Add(d)
	s.fake.Advance(d)
}

// orders is a sheet of the orders from first to last, each of that total and with its own comment.
func orders(first, last, total int) string {
	sheet := []string{"Pedido,Fecha,Total,Comentario"}
	for id := first; id <= last; id++ {
		sheet = append(sheet, fmt.Sprintf("P-%d,2026-03-14,%d,Muy rico %d", id, total, id))
	}
	return strings.Join(sheet, "\n") + "\n"
}

const (
	halfDownloaded = "PK\x03\x04 and no more"
	eitherDates    = "Folio,Día,Importe\nA1,03/04/2026,20\n"
)

// save writes a file in the watched folder, as if so long ago.
func (s *scene) save(name, content string, ago time.Duration) string {
	s.t.Helper()
	path := filepath.Join(s.folder, name)
	s.must(os.WriteFile(path, []byte(content), 0o600))
	s.must(os.Chtimes(path, s.now.Add(-ago), s.now.Add(-ago)))
	return path
}

// begin is her own import of a file, paused after two rows.
func (s *scene) begin(file importer.File) {
	s.t.Helper()
	_, err := importer.New(s.db).Import(s.t.Context(), file, importer.Options{ChunkRows: 2}, importer.Run{MaxChunks: 1})
	s.must(err)
}

func (s *scene) tryTick(bounds Bounds) (State, error) {
	record, err := Tick(s.t.Context(), s.db, &keychain.Keychain{}, bounds, false)
	return record.State, err
}

func (s *scene) tick(want State) {
	s.t.Helper()
	s.tickWithin(Bounds{}, want)
}

func (s *scene) tickWithin(bounds Bounds, want State) {
	s.t.Helper()
	if state, err := s.tryTick(bounds); state != want || err != nil {
		s.t.Fatalf("the tick was %s (%v), want %s", state, err, want)
	}
}

func (s *scene) want(query string, want ...string) {
	s.t.Helper()
	got, err := store.Column[string](s.t.Context(), s.db.Reader(), query)
	s.must(err)
	if !slices.Equal(got, want) {
		s.t.Fatalf("%s: got %q, want %q", query, got, want)
	}
}

func (s *scene) wantImports(files ...string) {
	s.t.Helper()
	s.want("SELECT file FROM imports WHERE state = 'done' ORDER BY id", files...)
}

func (s *scene) wantSales(lines, total int) {
	s.t.Helper()
	totals, err := s.db.Totals(s.t.Context())
	s.must(err)
	if totals.Lines != lines || totals.TotalCents != int64(100*total) {
		s.t.Fatalf("stored %+v, want %d lines for %d", totals, lines, total)
	}
}

// wantAlerts wants every alert that was ever raised, as "message state", with a sentence in both languages.
func (s *scene) wantAlerts(want ...string) {
	s.t.Helper()
	s.want("SELECT message || ' ' || state FROM alerts ORDER BY id", want...)
	all, err := s.db.Alerts().All(s.t.Context())
	s.must(err)
	for _, alert := range all {
		if said := words.English.Say(alert.Message, alert.Facts); said == words.Spanish.Say(alert.Message, alert.Facts) || strings.Contains(said, "<no value>") {
			s.t.Errorf("%s is said as %q", alert.Message, said)
		}
	}
}

func (s *scene) wantHeld(codes ...shop.Code) {
	s.t.Helper()
	watching, err := Watched(s.t.Context(), s.db)
	s.must(err)
	if !slices.EqualFunc(watching.Held, codes, func(held HeldFile, code shop.Code) bool { return held.Code == code }) {
		s.t.Fatalf("held %+v, want %v", watching.Held, codes)
	}
}
