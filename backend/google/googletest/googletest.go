// Package googletest is a fake of Google on loopback, which exports one sheet by link or to a service account.
package googletest

import (
	"net/http/httptest"
	"sync"
	"testing"
)

// The fake's one sheet.
const (
	ID            = "1SecretOfTheTestSheet_abcdefghijklmnopqrst-uv"
	Link          = "https://docs.google.com/spreadsheets/d/" + ID + "/edit?usp=sharing"
	PublishedLink = "https://docs.google.com/spreadsheets/d/e/" + publishedID + "/pubhtml"
	Title         = "Pedidos de la panadería"

	publishedID = "2PACX-SecretOfThePublishedCopy"
)

// Access is who can download the sheet.
type Access int

// The sheet starts as Shared.
const (
	Shared   Access = iota // anyone with the link, and the account
	Private                // only the account
	Unshared               // nobody
	Trashed
	Deleted
)

// Fake is safe to change while it serves.
type Fake struct {
	URL string

	mu        sync.Mutex
	workbook  []byte
	access    Access
	large     bool
	faults    []Fault
	downloads int
	intercept Interceptor
}

// Start serves an empty sheet until the test ends, and points TANDA_GOOGLE_URL at it.
func Start(t testing.TB) *Fake {
	f := Serve(t)
	t.Setenv("TANDA_GOOGLE_URL", f.URL)
	return f
}

// Serve is Start for a parallel test, which hands the URL to a process of its own.
func Serve(t testing.TB) *Fake {
	f := new(Fake)
	f.SetRows(t, nil)
	server := httptest.NewServer(f.intercepted(f.routes()))
	t.Cleanup(server.Close)
	f.URL = server.URL
	return f
}

// SetWorkbook replaces the sheet with an xlsx file.
func (f *Fake) SetWorkbook(xlsx []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.workbook = xlsx
}

// SetRows replaces the sheet with one tab of these rows.
func (f *Fake) SetRows(t testing.TB, rows [][]any) { f.SetWorkbook(Workbook(t, rows)) }

// SetAccess changes who can download the sheet.
func (f *Fake) SetAccess(access Access) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.access = access
}

// SetLarge makes Drive refuse to export the sheet, as it does above 10 MB, so that only its export link works.
func (f *Fake) SetLarge() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.large = true
}

// Fail makes each of the next downloads meet one of the faults, in place of those that were waiting.
func (f *Fake) Fail(faults ...Fault) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.faults = faults
}

// Downloads counts the requests that reached the sheet's content, with those that met a fault.
func (f *Fake) Downloads() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.downloads
}
