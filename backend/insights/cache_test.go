package insights_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/sample"
	"tanda/backend/store"
)

func (s *scene) cachePath() string { return filepath.Join(s.db.Folder(), store.CacheFile) }

func (s *scene) importSheet(csv string) {
	must(importer.New(s.db).Import(s.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{Source: "Tienda"}, importer.Run{}))
}

// reopened returns the answers of a new engine, once it has left its cache.
func (s *scene) reopened() []any {
	s.engine = insights.New(s.db)
	defer s.db.Cache().Wait()
	return []any{s.overview(insights.Filter{}), s.comments(insights.Filter{Search: "tarde"})}
}

// The steps share one shop, since it must be large.
func TestTheCacheOfALargeShop(t *testing.T) {
	const header, herWord = "Pedido,Fecha,Producto,Total,Teléfono,Comentario\n", "zarzaparrillo"
	s := newScene(t, "")
	s.importSheet(sheetOf(sample.Bakery{Rows: insights.CachedFrom + 100, Seed: 1, Detailed: true}))
	s.importSheet(header + "Z1,2026-03-13,Concha,20,5599990012,llegó tarde el " + herWord + "\n")
	s.reopened()
	saved := must(os.ReadFile(s.cachePath()))

	t.Run("holds all that was read", func(t *testing.T) {
		if !reflect.DeepEqual(insights.Cached(t.Context(), s.db), s.engine.Stored()) {
			t.Error("a field is missing from the layout")
		}
	})
	t.Run("spares reading the lines", func(t *testing.T) {
		want := s.reopened()
		must(s.writer.ExecContext(t.Context(), "UPDATE lines SET total_cents = total_cents + 1 WHERE id = 1"))
		got := s.reopened()
		must(s.writer.ExecContext(t.Context(), "UPDATE lines SET total_cents = total_cents - 1 WHERE id = 1"))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("serves when a few rows behind", func(t *testing.T) {
		s.importSheet(header + "Z1,2026-03-13,Concha,25,5599990012,llegó tarde el " + herWord + "\nZ2,2026-03-14,Novedad,30,5599990013,frío y tarde\n")
		got := s.reopened()
		if !bytes.Equal(must(os.ReadFile(s.cachePath())), saved) {
			t.Error("the cache was written again")
		}
		if err := os.Remove(s.cachePath()); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(s.reopened(), got); diff != "" {
			t.Errorf("-from the database +from the cache:\n%s", diff)
		}
	})
	t.Run("is in no backup", func(t *testing.T) {
		var backup bytes.Buffer
		must(keeping.Backup(t.Context(), s.db, &backup))
		for _, file := range must(zip.NewReader(bytes.NewReader(backup.Bytes()), int64(backup.Len()))).File {
			if file.Name == store.CacheFile {
				t.Error("it is in the backup")
			}
		}
	})
	t.Run("forgets an erased customer", func(t *testing.T) {
		holdsHers := func() bool { return bytes.Contains(must(os.ReadFile(s.cachePath())), []byte(herWord)) }
		before := holdsHers()
		must(keeping.Forget(t.Context(), s.db, keeping.Person{Phone: "5599990012"}))
		found := s.comments(insights.Filter{Search: herWord}).Total
		s.db.Cache().Wait()
		if after := holdsHers(); !before || after || found > 0 {
			t.Errorf("it holds her word: %t before and %t after; search finds %d", before, after, found)
		}
	})
}

func TestASmallShopHasNoCache(t *testing.T) {
	s := newScene(t, sheetOf(sample.Bakery{Rows: 100, Seed: 1}))
	s.reopened()
	if _, err := os.Stat(s.cachePath()); err == nil {
		t.Error("it has one")
	}
}
