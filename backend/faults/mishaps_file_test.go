package faults

import (
	"bytes"
	"os"
	"runtime"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// takeWhile imports in chunks of ten rows, and lets something happen after the first.
func (s *scene) takeWhile(path string, happen func()) error {
	_, err := importer.New(s.db).Import(s.t.Context(), importer.OnDisk(path), importer.Options{ChunkRows: 10}, importer.Run{
		Progress: func(record shop.Import) {
			if record.Chunks == 1 {
				happen()
			}
		},
	})
	return err
}

func TestAFileThatIsRewrittenWhileItIsRead(t *testing.T) {
	changed := advise(shop.FileChanged, "has changed", "Import it again", "cambió", "Impórtalo de nuevo")
	want := cleanRun(t, func(s *scene) { s.must(s.importFile(s.sheet(40), 10)) })
	for name, rewrite := range map[string]func([]byte) []byte{
		"emptied":       func([]byte) []byte { return nil },
		"longer":        func(sheet []byte) []byte { return bytes.Repeat(sheet, 2) },
		"of equal size": func(sheet []byte) []byte { return bytes.ReplaceAll(sheet, []byte("1"), []byte("2")) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			path := s.sheet(40)
			original, err := os.ReadFile(path)
			s.must(err)
			s.must(os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour))) // some disks keep coarse times
			s.wantAdvice(s.takeWhile(path, func() { s.must(os.WriteFile(path, rewrite(original), 0o600)) }), changed)
			s.wantSound()
			s.must(os.WriteFile(path, original, 0o600))
			s.must(s.importFile(path, 10))
			s.wantSound()
			s.wantSame(s.dump(), want)
		})
	}
}

func TestAFileThatVanishes(t *testing.T) {
	missing := advise(shop.FileMissing, "was not found", "choose it again", "No se encuentra", "elígelo de nuevo")
	want := cleanRun(t, func(s *scene) { s.must(s.importFile(s.sheet(40), 10)) })

	t.Run("while it is open, it is read to its end", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("an open file cannot be removed")
		}
		s := newScene(t)
		path := s.sheet(40)
		s.must(s.takeWhile(path, func() { s.must(os.RemoveAll(path)) }))
		s.wantSound()
		s.wantSame(s.dump(), want)
	})
	t.Run("during a pause, it is asked for", func(t *testing.T) {
		s := newScene(t)
		path, imports := s.sheet(40), importer.New(s.db)
		_, err := imports.Import(t.Context(), importer.OnDisk(path), importer.Options{ChunkRows: 10}, importer.Run{MaxChunks: 1})
		s.must(err)
		s.must(os.Remove(path))
		_, err = imports.Resume(t.Context(), "", importer.Run{})
		s.wantAdvice(err, missing)
		s.wantSound()
		s.must(s.importFile(s.sheet(40), 10))
		s.wantSound()
		s.wantSame(s.dump(), want)
	})
}
