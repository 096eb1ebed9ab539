package faults

import (
	"bytes"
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
	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/sample"
	"tanda/backend/store"
)

func TestMain(m *testing.M) {
	keyring.MockInit()
	goleak.VerifyTestMain(m)
}

// scene is an open data folder and a fake service. The environment points at that of the newest scene.
type scene struct {
	t      *testing.T
	folder string
	db     *store.DB // nil while closed
	fake   *claudetest.Fake
}

// newScene gives every folder the same key, so that the pseudonyms of two scenes can be compared.
func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, folder: t.TempDir(), fake: claudetest.Start(t)}
	t.Cleanup(s.close)
	s.reopen()
	s.must(os.WriteFile(filepath.Join(s.folder, store.KeyFile), bytes.Repeat([]byte("5a"), 32), 0o600))
	return s
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) close() {
	s.t.Helper()
	if db := s.db; db != nil {
		s.db = nil
		s.must(db.Close())
	}
}

// reopen is the program's next start.
func (s *scene) reopen() {
	s.t.Helper()
	s.close()
	var err error
	s.db, err = keeping.Open(s.t.Context(), s.folder)
	s.must(err)
}

// sheet writes so many orders of the sample bakery outside the data folder, and returns the path.
func (s *scene) sheet(rows int) string {
	s.t.Helper()
	var csv bytes.Buffer
	s.must(sample.Bakery{Rows: rows}.WriteCSV(&csv))
	return s.file("pedidos.csv", csv.Bytes())
}

// file writes a file outside the data folder, and returns the path.
func (s *scene) file(name string, content []byte) string {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), name)
	s.must(os.WriteFile(path, content, 0o600))
	return path
}

// importFile imports a file, or continues its import.
func (s *scene) importFile(path string, chunkRows int) error {
	_, err := importer.New(s.db).Import(s.t.Context(), importer.OnDisk(path), importer.Options{ChunkRows: chunkRows}, importer.Run{})
	return err
}

func (s *scene) labeler() *labeler.Labeler { return labeler.New(s.db, &keychain.Keychain{}) }

// agree consents to sending every comment that has no answer.
func (s *scene) agree() error { return s.labeler().Consent(s.t.Context(), labeler.Job{}) }

// follow sends and collects until nothing more can be done.
func (s *scene) follow(resend ...int64) error {
	_, err := s.labeler().Follow(s.t.Context(), labeler.FollowOptions{Poll: time.Microsecond, Resend: resend})
	return err
}

// backup returns the path of a new backup.
func (s *scene) backup() string {
	s.t.Helper()
	var backup bytes.Buffer
	_, err := keeping.Backup(s.t.Context(), s.db, &backup)
	s.must(err)
	return s.file("respaldo"+keeping.Extension, backup.Bytes())
}

// restore replaces the data as the command does, and leaves the folder closed.
func (s *scene) restore(backup string) (keeping.Restored, error) {
	s.t.Helper()
	s.close()
	file, release, err := keeping.OpenFile(backup)
	s.must(err)
	defer release()
	return keeping.RestoreFolder(s.t.Context(), s.folder, file)
}

func (s *scene) column(query string, args ...any) []string {
	s.t.Helper()
	values, err := store.Column[string](s.t.Context(), s.db.Reader(), query, args...)
	s.must(err)
	return values
}

// What differs between two runs that end in the same data: when they ran, how often, and what they drew at random.
var (
	incidentalTables  = []string{"runs", "events", "revisions", "changes", "sqlite_sequence"}
	incidentalColumns = []string{"started_at", "erased_at", "consented_at", "sent_at", "raised_at", "tstamp", "nonce", "path"}
)

// dump is every row of every table, one a line, but for what is incidental and the tables named.
func (s *scene) dump(without ...string) []string {
	s.t.Helper()
	var rows []string
	for _, table := range s.column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN (SELECT value FROM json_each(?))",
		store.List(slices.Concat(incidentalTables, without))) {
		cells := s.column(`SELECT format('%Q, quote("%w")', name || '=', name) FROM pragma_table_info(?)
			WHERE name NOT IN (SELECT value FROM json_each(?))`, table, store.List(incidentalColumns))
		rows = append(rows, s.column(fmt.Sprintf("SELECT concat(?, ' ', %s) FROM %q", strings.Join(cells, ", ' ', "), table), table)...)
	}
	slices.Sort(rows)
	return rows
}

// wantSame compares two dumps.
func (s *scene) wantSame(got, want []string) {
	s.t.Helper()
	if !slices.Equal(got, want) {
		s.t.Fatalf("the data is not that of a clean run\nonly here: %q\nonly there: %q", onlyIn(got, want), onlyIn(want, got))
	}
}

// onlyIn returns the first few rows of one dump that the other lacks.
func onlyIn(one, other []string) []string {
	rows := slices.DeleteFunc(slices.Clone(one), func(row string) bool { return slices.Contains(other, row) })
	return rows[:min(len(rows), 5)]
}

// wantSound wants the check to pass, and no text to have been paid for twice.
func (s *scene) wantSound() {
	s.t.Helper()
	if breaches, err := s.db.Check(s.t.Context()); err != nil || len(breaches) > 0 {
		s.t.Fatalf("the check finds %v, %v", breaches, err)
	}
	for text, times := range s.fake.Bill() {
		if times != 1 {
			s.t.Fatalf("%q was paid for %d times", text, times)
		}
	}
}
