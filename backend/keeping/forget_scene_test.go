package keeping_test

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const (
	herPhone = "55 0000 0012"
	herWord  = "zarzaparrillo" // in all that she alone wrote

	withPhones    = "Pedido,Fecha,Producto,Total,Teléfono,Comentario"
	withoutPhones = "Pedido,Fecha,Producto,Total,Comentario"
	withoutIDs    = "Fecha,Producto,Total,Teléfono,Comentario"
	withNeither   = "Fecha,Producto,Total,Comentario"

	herOrder   = "A1,2026-03-13,Concha,20,+5215500000012,soy alérgica al zarzaparrillo"
	otherOrder = "A2,2026-03-14,Rol,30,5500000013,todo muy rico"
)

// erasing is a shop where one customer asks to be forgotten.
type erasing struct {
	t  *testing.T
	db *store.DB
}

func newErasing(t *testing.T) erasing { return erasing{t, storetest.Open(t)} }

func (s erasing) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// importRows imports a sheet, a row a chunk.
func (s erasing) importRows(lines ...string) shop.Import {
	s.t.Helper()
	return s.takeSome(0, lines...)
}

func (s erasing) takeSome(rows int, lines ...string) shop.Import {
	s.t.Helper()
	file := importer.InMemory("pedidos.csv", []byte(strings.Join(lines, "\n")+"\n"))
	record, err := importer.New(s.db).Import(s.t.Context(), file, importer.Options{ChunkRows: 1}, importer.Run{MaxChunks: rows})
	s.must(err)
	return record
}

func (s erasing) undo() {
	s.t.Helper()
	next, err := s.db.Imports().NextUndo(s.t.Context())
	s.must(err)
	_, err = s.db.Imports().Undo(s.t.Context(), next.Import)
	s.must(err)
}

func (s erasing) forget() keeping.Forgotten {
	s.t.Helper()
	forgotten, err := keeping.Forget(s.t.Context(), s.db, keeping.Person{Phone: herPhone})
	s.must(err)
	return forgotten
}

// reopen is the next start of the program.
func (s erasing) reopen() {
	s.t.Helper()
	db, err := keeping.Open(s.t.Context(), s.db.Folder())
	s.must(err)
	s.must(db.Close())
}

func (s erasing) totals() shop.Totals {
	s.t.Helper()
	totals, err := s.db.Totals(s.t.Context())
	s.must(err)
	return totals
}

// holding counts a text in the bytes of each file of the data folder that has it.
func (s erasing) holding(text string) map[string]int {
	s.t.Helper()
	found, folder := map[string]int{}, os.DirFS(s.db.Folder())
	s.must(fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		if times := bytes.Count(content, []byte(text)); times > 0 {
			found[name] = times
		}
		return err
	}))
	return found
}

// wantGone wants her words in no file, her pseudonym only in the record of her erasure, and the data sound.
func (s erasing) wantGone() {
	s.t.Helper()
	if found := s.holding(herWord); len(found) > 0 {
		s.t.Errorf("her words are in %v", found)
	}
	customer, err := keeping.Pseudonym(s.t.Context(), s.db, herPhone)
	s.must(err)
	for name, times := range s.holding(customer) {
		// Until the next checkpoint, the journal repeats the page of that record.
		if times > 1 && !strings.HasSuffix(name, "-wal") {
			s.t.Errorf("her pseudonym is %d times in %s", times, name)
		}
	}
	breaches, err := s.db.Check(s.t.Context())
	s.must(err)
	if len(breaches) > 0 {
		s.t.Errorf("check finds %v", breaches)
	}
}

func (s erasing) wantComments(want ...string) {
	s.t.Helper()
	got, err := store.Column[string](s.t.Context(), s.db.Reader(), "SELECT comment FROM labelled_lines WHERE counts_comment ORDER BY id")
	s.must(err)
	if !slices.Equal(got, want) {
		s.t.Errorf("the comments are %q, want %q", got, want)
	}
}
