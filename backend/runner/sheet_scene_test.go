package runner

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// sheetScene is a scene with a Google Sheet of the orders 1 to 6, which is not connected yet.
type sheetScene struct {
	*scene
	google *googletest.Fake
}

func newSheetScene(t *testing.T) sheetScene {
	t.Helper()
	usual := attendedWait
	attendedWait = time.Millisecond
	t.Cleanup(func() { attendedWait = usual })
	s := sheetScene{newScene(t), googletest.Start(t)}
	s.write(orders(1, 6, 10))
	return s
}

func connectedScene(t *testing.T) sheetScene {
	t.Helper()
	s := newSheetScene(t)
	s.connect(importer.Options{}, importer.Run{})
	return s
}

// write replaces the sheet's cells with those of a text with commas.
func (s sheetScene) write(text string) {
	var rows [][]any
	for line := range strings.Lines(text) {
		var row []any
		for cell := range strings.SplitSeq(strings.TrimSpace(line), ",") {
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	s.google.SetRows(s.t, rows)
}

func (s sheetScene) tryConnect(link, keyFile string, options importer.Options, run importer.Run) error {
	sheet, err := DownloadSheet(s.t.Context(), s.db, link, keyFile)
	if err != nil {
		return err
	}
	_, err = Connect(s.t.Context(), s.db, sheet, options, run)
	return err
}

func (s sheetScene) connect(options importer.Options, run importer.Run) {
	s.t.Helper()
	s.must(s.tryConnect(googletest.Link, "", options, run))
}

// connectHalfway leaves her import of the sheet paused after two rows.
func (s sheetScene) connectHalfway() {
	s.t.Helper()
	s.connect(importer.Options{ChunkRows: 2}, importer.Run{MaxChunks: 1})
}

// sync wants each sheet's state, followed by its code if it has one, with a sentence in both languages.
func (s sheetScene) sync(want ...string) {
	s.t.Helper()
	connections, err := ForCommand(s.db).Sync(s.t.Context())
	s.must(err)
	var got []string
	for _, c := range connections {
		state := string(c.State)
		if c.Why != nil {
			state += " " + string(c.Why.Code)
			if said := words.English.Explain(c.Why); said == words.Spanish.Explain(c.Why) || strings.Contains(said, "<no value>") {
				s.t.Errorf("%s is said as %q", state, said)
			}
		}
		got = append(got, state)
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.t.Fatalf("the sheets are %q, want %q", got, want)
	}
}

// wantAsked lets time pass, and wants that many downloads of the unattended work that follows.
func (s sheetScene) wantAsked(after time.Duration, bounds Bounds, want int) {
	s.t.Helper()
	s.pass(after)
	before := s.google.Downloads()
	_, err := RefreshSheets(s.t.Context(), s.db, nil, bounds)
	s.must(err)
	if got := s.google.Downloads() - before; got != want {
		s.t.Fatalf("%d downloads after %v, want %d", got, after, want)
	}
}

func (s sheetScene) undo() {
	s.t.Helper()
	id, err := s.db.Imports().Undoable(s.t.Context())
	s.must(err)
	_, err = s.db.Imports().Undo(s.t.Context(), id)
	s.must(err)
}

func (s sheetScene) wantCode(err error, want shop.Code) {
	s.t.Helper()
	if shop.CodeOf(err) != want {
		s.t.Fatalf("got %v, want %s", err, want)
	}
}
