package keeping_test

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tanda/backend/keeping"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/store"
)

const (
	laterOrder = "A3,2026-03-15,Telera,6,5500000014,llegó tarde"
	hersAlone  = "soy alérgica al zarzaparrillo"
)

func inMemory(content []byte) keeping.File {
	return keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))), Name: "copia.tanda"}
}

func (s erasing) backup() []byte {
	s.t.Helper()
	var content bytes.Buffer
	_, err := keeping.Backup(s.t.Context(), s.db, &content)
	s.must(err)
	return content.Bytes()
}

func (s erasing) restore(backup []byte) keeping.Restored {
	s.t.Helper()
	restored, err := keeping.Restore(s.t.Context(), s.db, inMemory(backup))
	s.must(err)
	s.wantSound()
	return restored
}

func (s erasing) wantSound() {
	s.t.Helper()
	breaches, err := s.db.Check(s.t.Context())
	s.must(err)
	if len(breaches) > 0 {
		s.t.Errorf("check finds %v", breaches)
	}
}

func (s erasing) read(path string) []byte {
	s.t.Helper()
	content, err := os.ReadFile(path)
	s.must(err)
	return content
}

func (s erasing) file(name string) string { return filepath.Join(s.db.Folder(), name) }

func (s erasing) herPseudonym() string {
	s.t.Helper()
	customer, err := keeping.Pseudonym(s.t.Context(), s.db, herPhone)
	s.must(err)
	return customer
}

func (s erasing) labeler() *labeler.Labeler { return labeler.New(s.db, &keychain.Keychain{}) }

// send pays for whatever Tanda offers to send.
func (s erasing) send() {
	s.t.Helper()
	s.must(s.labeler().Consent(s.t.Context(), labeler.Job{}))
	_, err := s.labeler().Step(s.t.Context())
	s.must(err)
}

func (s erasing) collect() {
	s.t.Helper()
	_, err := s.labeler().Follow(s.t.Context(), labeler.FollowOptions{Poll: 1})
	s.must(err)
}

func (s erasing) budget() labeler.Budget {
	s.t.Helper()
	budget, err := s.labeler().Budget(s.t.Context())
	s.must(err)
	return budget
}

func (s erasing) wantLabelled(want int) {
	s.t.Helper()
	got, err := store.Column[string](s.t.Context(), s.db.Reader(), "SELECT comment FROM labelled_lines WHERE labelled_by = 'claude'")
	s.must(err)
	if len(got) != want {
		s.t.Errorf("Claude's labels are on %q, want %d", got, want)
	}
}

// rezip changes one file of a backup, and leaves a valid zip.
func (s erasing) rezip(backup []byte, name string, change func([]byte) []byte) []byte {
	s.t.Helper()
	from, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	s.must(err)
	var changed bytes.Buffer
	to := zip.NewWriter(&changed)
	for _, file := range from.File {
		content, err := fs.ReadFile(from, file.Name)
		s.must(err)
		if file.Name == name {
			content = change(content)
		}
		entry, err := to.Create(file.Name)
		s.must(err)
		_, err = entry.Write(content)
		s.must(err)
	}
	s.must(to.Close())
	return changed.Bytes()
}

// backupAfter packs the data with right checksums, after some statements have changed it.
func (s erasing) backupAfter(statements string) []byte {
	s.t.Helper()
	return s.backupOf(func(database string) {
		file, err := sql.Open("sqlite", database)
		s.must(err)
		_, err = file.ExecContext(s.t.Context(), statements)
		s.must(errors.Join(err, file.Close()))
	})
}

func (s erasing) backupOf(change func(database string)) []byte {
	s.t.Helper()
	content, err := keeping.PackChanged(s.t.Context(), s.db, change)
	s.must(err)
	return content
}
