package faults

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

// marchGrown keeps every order of march, since a refresh that would remove one waits for her.
const marchGrown = april + "A3,2026-03-14,Telera,6,5500000013,muy rico\n"

// cells splits a CSV text that has no quotes.
func cells(csv string) (rows [][]any) {
	for line := range strings.Lines(csv) {
		var row []any
		for cell := range strings.SplitSeq(strings.TrimSpace(line), ",") {
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *scene) connect(keyFile string) error {
	sheet, err := runner.DownloadSheet(s.t.Context(), s.db, googletest.Link, keyFile)
	if err != nil {
		return err
	}
	result, err := runner.ForCommand(s.db).Run(s.t.Context(), func(ctx context.Context) (shop.Import, error) {
		return runner.Connect(ctx, s.db, sheet, importer.Options{ChunkRows: chunkRows}, importer.Run{})
	})
	return cmp.Or(err, result.FollowUpErr)
}

// sync refreshes the one sheet, and returns what she would be shown if it was held or failed.
func (s *scene) sync() error {
	sheets, err := runner.ForCommand(s.db).Sync(s.t.Context())
	if err == nil && sheets[0].Why != nil {
		return sheets[0].Why
	}
	return err
}

// connected is the data less the times of refreshes, and the ids that a failed try uses up or hands out in another order.
func (s *scene) connected() []string {
	return append(s.dump("connections", "connection_versions", "alerts"), s.column(`
		SELECT concat_ws(' ', link, name, version, code, failures) FROM connections
		UNION SELECT hash FROM connection_versions
		UNION SELECT concat_ws(' ', message, facts, import_id) FROM alerts WHERE state = 'open'`)...)
}

func TestEachStepOfConnectingASheetCanFail(t *testing.T) {
	googletest.Start(t).SetRows(t, cells(march))
	connect := func(s *scene) error { return s.connect("") }
	trial{from: newScene(t).saved(), work: connect, data: (*scene).connected, finish: func(s *scene) error {
		if len(s.column("SELECT id FROM imports WHERE state = 'done'")) > 0 {
			return s.sync() // the last commit stood, and the sheet must be connected
		}
		return connect(s)
	}}.failEachStep(t, disk)
}

func TestEachStepOfARefreshCanFail(t *testing.T) {
	fake := googletest.Start(t)
	fake.SetRows(t, cells(march))
	s := newScene(t)
	s.must(s.connect(""))
	fake.SetRows(t, cells(marchGrown))
	trial{from: s.saved(), work: (*scene).sync, data: (*scene).connected}.failEachStep(t, disk)
}

func TestEachStepOfADownloadCanFail(t *testing.T) {
	for _, private := range []bool{false, true} {
		t.Run(fmt.Sprint("private ", private), func(t *testing.T) {
			fake, keyFile := googletest.Start(t), ""
			if private {
				fake.SetAccess(googletest.Private)
				fake.SetLarge()
				keyFile = fake.KeyFile(t)
			}
			fake.SetRows(t, cells(march))
			s := newScene(t)
			s.must(s.connect(keyFile))
			before := s.dump("connections")
			fake.SetRows(t, cells(marchGrown))
			trial{from: s.saved(), work: (*scene).sync, data: (*scene).connected, after: func(s *scene, failure error) {
				if failure == nil {
					return
				}
				if code := shop.CodeOf(failure); code != shop.NoNetwork && code != shop.DownloadCut {
					s.t.Errorf("the network's fault is told as %v", failure)
				}
				s.wantSame(s.dump("connections"), before)
			}}.failEachStep(t, lineTo(fake))
		})
	}
}

// lineTo makes two steps of each call to Google: the request is lost, or the reply is cut in half.
func lineTo(fake *googletest.Fake) medium {
	return func(_ *scene, f *fault) (mend func()) {
		fake.Intercept(func(w http.ResponseWriter, r *http.Request, google http.Handler) {
			w.Header().Set("Connection", "close") // on a kept connection, net/http would hide a lost request by sending it again
			switch {
			case f.strikes("request " + r.URL.Path):
				panic(http.ErrAbortHandler)
			case f.strikes("reply " + r.URL.Path):
				whole := httptest.NewRecorder()
				google.ServeHTTP(whole, r)
				maps.Copy(w.Header(), whole.Header())
				w.Header().Set("Content-Length", strconv.Itoa(whole.Body.Len()))
				w.WriteHeader(whole.Code)
				_, _ = w.Write(whole.Body.Next(whole.Body.Len() / 2))
			default:
				google.ServeHTTP(w, r)
			}
		})
		return func() { fake.Intercept(nil) }
	}
}
