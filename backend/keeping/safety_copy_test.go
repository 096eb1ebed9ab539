package keeping_test

import (
	"os"
	"path/filepath"
	"testing"
)

// killCopy makes a safety copy, and then puts back the files that a kill before its last commit would have left.
func (s erasing) killCopy() (folder string) {
	s.t.Helper()
	folder, left := filepath.Join(s.db.Folder(), "copies"), s.t.TempDir()
	s.db.BeforeCommit = func() error { return os.CopyFS(left, os.DirFS(folder)) }
	_, err := s.db.SafetyCopy(s.t.Context(), "before")
	s.must(err)
	s.db.BeforeCommit = nil
	s.must(os.RemoveAll(folder))
	s.must(os.Rename(left, folder))
	return folder
}

func TestASafetyCopyCutShortDoesNotPassForOne(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	folder := s.killCopy()
	whole, err := s.db.SafetyCopy(t.Context(), "before")
	s.must(err)
	files, err := os.ReadDir(folder)
	s.must(err)
	if len(files) != 1 || files[0].Name() != filepath.Base(whole) {
		t.Errorf("the copies are %v, want only %s", files, whole)
	}
}

func TestAnErasureReachesASafetyCopyCutShort(t *testing.T) {
	s := newErasing(t)
	s.importRows(withPhones, herOrder, otherOrder)
	s.killCopy()
	s.forget()
	s.wantGone()
}
