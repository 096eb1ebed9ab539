package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/store"
	"tanda/backend/store/cachefile"
	"tanda/backend/store/storetest"
)

// caching is a data folder whose cache holds a note.
type caching struct {
	*testing.T
	db *store.DB
}

func newCaching(t *testing.T) caching {
	t.Helper()
	c := caching{t, storetest.Open(t)}
	c.importOrders(0, 2)
	c.save(c.revisions(), "first")
	c.wantLoaded("first")
	return c
}

func (c caching) importOrders(from, to int) {
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Total,Teléfono,Comentario\n")
	for n := from; n < to; n++ {
		fmt.Fprintf(&sheet, "A%d,2026-03-13,%d,55000%05d,rico\n", n, 20+n, n)
	}
	_, err := importer.New(c.db).Import(c.Context(), importer.InMemory("pedidos.csv", []byte(sheet.String())), importer.Options{}, importer.Run{})
	must(c.T, err)
}

func (c caching) revisions() store.Revisions {
	revisions, err := store.ReadRevisions(c.Context(), c.db.Reader())
	must(c.T, err)
	return revisions
}

func layoutOf(note *[]byte) cachefile.Layout {
	return func(s *cachefile.Stream) { cachefile.Slice(s, note) }
}

func (c caching) save(revisions store.Revisions, note string) {
	c.db.Cache().Save(c.Context(), revisions, layoutOf(new([]byte(note))))
	c.db.Cache().Wait()
}

func (c caching) wantLoaded(want string) {
	c.Helper()
	var note []byte
	if _, found := c.db.Cache().Load(c.Context(), c.db.Reader(), layoutOf(&note)); found != (want != "") || found && string(note) != want {
		c.Errorf("loaded %q, %t, want %q", note, found, want)
	}
}

func (c caching) path() string { return filepath.Join(c.db.Folder(), store.CacheFile) }

func (c caching) wantNoFile() {
	c.Helper()
	if files, _ := filepath.Glob(c.path() + "*"); len(files) > 0 {
		c.Errorf("%v stays", files)
	}
}

func (c caching) reopen() {
	db, err := store.Open(c.Context(), c.db.Folder())
	must(c.T, err)
	must(c.T, db.Close())
}

func (c caching) forget() error {
	_, err := keeping.Forget(c.Context(), c.db, keeping.Person{Phone: "5500000001"})
	return err
}

func eraseBehindTheCache(t *testing.T, folder string) {
	t.Helper()
	db, err := store.Open(t.Context(), folder)
	must(t, err)
	c := caching{t, db}
	c.save(c.revisions(), "hers")
	must(t, db.Close())
	tamper("INSERT INTO erasures (customer, erased_at) VALUES ('0123456789abcdef', '')")(t, folder)
}

func TestTheCacheIsWrittenAgainOnlyWhenItIsFarBehind(t *testing.T) {
	c := newCaching(t)
	c.importOrders(1, 5)
	c.save(c.revisions(), "second")
	c.wantLoaded("first")
	c.importOrders(4, 2100)
	c.wantLoaded("first")
	c.save(c.revisions(), "third")
	c.wantLoaded("third")
}

func TestACacheThatCannotServeIsNeverLoadedAndIsReplaced(t *testing.T) {
	for name, spoil := range map[string]func(caching, []byte) []byte{
		"empty":              func(caching, []byte) []byte { return nil },
		"cut":                func(_ caching, file []byte) []byte { return file[:len(file)-1] },
		"flipped":            func(_ caching, file []byte) []byte { file[len(file)-6]++; return file },
		"of another program": func(_ caching, file []byte) []byte { store.BecomeAnotherProgram(); return file },
		"of another shop":    func(c caching, _ []byte) []byte { return newCaching(c.T).content() },
	} {
		t.Run(name, func(t *testing.T) {
			c := newCaching(t)
			must(t, os.WriteFile(c.path(), spoil(c, c.content()), 0o600))
			c.wantLoaded("")
			c.save(c.revisions(), "second")
			c.wantLoaded("second")
		})
	}
}

func (c caching) content() []byte {
	content, err := os.ReadFile(c.path())
	must(c.T, err)
	return content
}

func TestWhatTakesTextsOutRemovesTheCacheBeforeItCommits(t *testing.T) {
	for name, work := range map[string]func(caching) error{
		"erasure": caching.forget,
		"undo": func(c caching) error {
			_, err := c.db.Imports().Undo(c.Context(), 1)
			return err
		},
		"restore": func(c caching) error {
			backup := storetest.Open(c.T)
			must(c.T, backup.Close())
			return c.db.ReplaceTables(c.Context(), filepath.Join(backup.Folder(), store.DatabaseFile))
		},
		"old phones": func(c caching) error { return c.db.RemovePhones(c.Context()) },
	} {
		t.Run(name, func(t *testing.T) {
			c, killed := newCaching(t), errors.New("killed")
			must(t, os.WriteFile(cachefile.Unfinished(c.path()), c.content(), 0o600))
			c.db.BeforeCommit = func() error { return killed }
			if err := work(c); !errors.Is(err, killed) {
				t.Fatal(err)
			}
			c.wantNoFile()
		})
	}
}

func TestDataThatWasReadBeforeAnErasureIsNotSaved(t *testing.T) {
	c := newCaching(t)
	before := c.revisions()
	must(t, c.forget())
	c.save(before, "hers")
	c.wantNoFile()
}

//tanda:race
func TestAnErasureWaitsForAnotherProcessThatIsSaving(t *testing.T) {
	c := newCaching(t)
	must(t, os.Remove(c.path()))
	other, err := store.Open(t.Context(), c.db.Folder())
	must(t, err)
	writing := make(chan bool)
	other.Cache().Save(t.Context(), c.revisions(), func(*cachefile.Stream) {
		close(writing)
		time.Sleep(300 * time.Millisecond) // time enough for an erasure that did not wait
		if c.revisions().Erasures > 0 {
			t.Error("the erasure was committed during the save")
		}
	})
	<-writing
	must(t, errors.Join(c.forget(), other.Close()))
	c.wantNoFile()
}

func TestOpeningRemovesAStrayCacheAndKeepsAGoodOne(t *testing.T) {
	c := newCaching(t)
	good := c.content()
	must(t, os.WriteFile(cachefile.Unfinished(c.path()), good, 0o600))
	c.reopen()
	c.wantLoaded("first")
	must(t, os.Remove(c.path()))
	c.wantNoFile()

	must(t, c.forget())
	must(t, os.WriteFile(c.path(), good, 0o600)) // as a program that syncs folders might
	c.wantLoaded("")
	c.reopen()
	c.wantNoFile()
}
