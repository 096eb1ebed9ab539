package importer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights/export"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const header = "Pedido,Fecha,Canal,Producto,Cantidad,Total,Teléfono,Comentario\n"

// testShop is a data folder that must pass its check when the test ends.
type testShop struct {
	*importer.Importer
	t     *testing.T
	db    *store.DB
	files string
}

func newShop(t *testing.T) *testShop {
	t.Helper()
	db := storetest.Open(t)
	return &testShop{Importer: importer.New(db), t: t, db: db, files: t.TempDir()}
}

func (s *testShop) file(name, content string) importer.File {
	s.t.Helper()
	path := filepath.Join(s.files, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return importer.OnDisk(path)
}

// importFile imports a file to its end, after a preview that must foretell the counts.
func (s *testShop) importFile(file importer.File, options importer.Options) shop.Import {
	s.t.Helper()
	preview, err := s.Preview(s.t.Context(), file, options)
	if err != nil {
		s.t.Fatal(err)
	}
	record, err := s.Import(s.t.Context(), file, options, importer.Run{})
	if err != nil || record.State != shop.ImportDone {
		s.t.Fatalf("import: %s, %v", record.State, err)
	}
	if preview.Counts != record.Counts {
		s.t.Errorf("the preview said %+v, the import did %+v", preview.Counts, record.Counts)
	}
	s.check()
	return record
}

func (s *testShop) importCSV(csv string) shop.Import {
	s.t.Helper()
	return s.importFile(importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{})
}

func (s *testShop) check() {
	s.t.Helper()
	if breaches, err := s.db.Check(s.t.Context()); err != nil || len(breaches) > 0 {
		s.t.Errorf("check: %v, %v", breaches, err)
	}
}

func (s *testShop) totals() shop.Totals {
	s.t.Helper()
	totals, err := s.db.Totals(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	return totals
}

func (s *testShop) lines() []export.Line {
	s.t.Helper()
	var exported bytes.Buffer
	if _, err := (export.Selection{DB: s.db}).Write(s.t.Context(), &exported, export.JSONLines); err != nil {
		s.t.Fatal(err)
	}
	var lines []export.Line
	for decoder := json.NewDecoder(&exported); decoder.More(); {
		var line export.Line
		if err := decoder.Decode(&line); err != nil {
			s.t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

// contents compares across data folders, whose pseudonyms differ.
func (s *testShop) contents() []string {
	s.t.Helper()
	var contents []string
	for _, line := range s.lines() {
		line.Customer = fmt.Sprint(line.Customer != "")
		contents = append(contents, fmt.Sprint(line))
	}
	slices.Sort(contents)
	return contents
}

func (s *testShop) neverWrote(secrets ...string) {
	s.t.Helper()
	folder := os.DirFS(s.db.Folder())
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, path)
		for _, secret := range secrets {
			if bytes.Contains(content, []byte(secret)) {
				s.t.Errorf("%q is in %s", secret, path)
			}
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
}

// outcomes writes the counts that are not zero, as in "2 added, 1 copies".
func outcomes(c shop.Counts) string {
	var parts []string
	names := strings.Fields("added updated unchanged copies skipped rejected removed")
	for i, count := range []int{c.Added, c.Updated, c.Unchanged, c.Copies, c.Skipped, c.Rejected, c.Removed} {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", names[i]))
		}
	}
	return strings.Join(parts, ", ")
}
