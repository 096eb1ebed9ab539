package faults

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const (
	herPhone   = "5500004817"
	herComment = "soy alérgica al zarzaparrillo"

	march = `Pedido,Fecha,Producto,Total,Teléfono,Comentario
A1,2026-03-13,Concha,22,` + herPhone + `,` + herComment + `
A2,2026-03-13,Rol,38,5500000012,llegó frío
A3,2026-03-14,Telera,6,5500000013,muy rico
`
	// It has a row of each kind: unchanged, updated, added, a copy and a reject.
	april = `Pedido,Fecha,Producto,Total,Teléfono,Comentario
A1,2026-03-13,Concha,22,` + herPhone + `,` + herComment + `
A2,2026-03-13,Rol,40,5500000012,llegó frío y tarde
A4,2026-04-02,Bolillo,4,5500000014,llámenme al 55 0000 0014
A4,2026-04-02,Bolillo,4,5500000014,llámenme al 55 0000 0014
A5,ayer,Dona,18,,
A6,2026-04-03,Oreja,15,5500000016,muy caro
`
	chunkRows = 2
)

func (s *scene) csv(content string) string { return s.file("pedidos.csv", []byte(content)) }

// withOrders is a scene that has imported some sheets.
func withOrders(t *testing.T, sheets ...string) *scene {
	s := newScene(t)
	for _, sheet := range sheets {
		s.must(s.importFile(s.csv(sheet), chunkRows))
	}
	return s
}

// saved closes the scene's folder, for a trial to copy.
func (s *scene) saved() string {
	s.close()
	return s.folder
}

// send agrees to all that is unlabelled and takes one step.
func (s *scene) send() error {
	if err := s.agree(); err != nil {
		return err
	}
	_, err := s.labeler().Step(s.t.Context())
	return err
}

// labels is the data of labelling, less the record of the tries that it took.
func (s *scene) labels() []string {
	return append(s.dump("jobs", "attempts", "requests"),
		fmt.Sprint("billed ", s.fake.Bill()), s.column("SELECT format('spent %.9f', total(cost_usd)) FROM attempts")[0])
}

func (s *scene) safetyCopies(name string) []string {
	copies, err := filepath.Glob(filepath.Join(s.folder, "copies", name+"-*.db"))
	s.must(err)
	return copies
}

func TestEachStepOfAnImportCanFail(t *testing.T) {
	s := withOrders(t, march)
	path := s.csv(april)
	work := func(s *scene) error { return s.importFile(path, chunkRows) }
	trial{from: s.saved(), work: work, finish: func(s *scene) error {
		if done := s.column("SELECT id FROM imports WHERE state = 'done'"); len(done) == 2 {
			return nil // the last commit stood, and History shows it
		}
		return work(s)
	}}.failEachStep(t, disk)
}

func TestEachStepOfAnUndoCanFail(t *testing.T) {
	s := withOrders(t, march, april)
	before := s.dump()
	undo := func(s *scene) error {
		_, err := s.db.Imports().Undo(s.t.Context(), 2)
		return err
	}
	trial{from: s.saved(), work: undo, finish: func(s *scene) error {
		if !slices.Equal(s.dump(), before) {
			return nil // then it must be wholly undone
		}
		return undo(s)
	}}.failEachStep(t, disk)
}

func TestEachStepOfASubmissionCanFail(t *testing.T) {
	submission := trial{
		from: withOrders(t, march).saved(),
		work: (*scene).send,
		// She agrees to send again whatever she is asked about, and still nothing may be billed twice.
		finish: func(s *scene) error {
			s.must(s.agree())
			progress, err := s.labeler().Step(s.t.Context())
			s.must(err)
			return s.follow(progress.UnconfirmedBatches().Batches...)
		},
		data: func(s *scene) []string {
			s.must(s.follow())
			return s.labels()
		},
	}
	t.Run("disk", func(t *testing.T) { submission.failEachStep(t, disk) })
	t.Run("network", func(t *testing.T) { submission.failEachStep(t, network) })
}

func TestEachStepOfACollectionCanFail(t *testing.T) {
	collection := trial{
		from: withOrders(t, march).saved(),
		before: func(s *scene) {
			s.fake.End("llegó frío", "overloaded_error") // free, and to be sent again
			s.fake.End("muy rico", "nonsense")           // paid for, and not to be
			s.must(s.send())
		},
		work: func(s *scene) error {
			_, err := s.labeler().Collect(s.t.Context())
			return err
		},
		data: func(s *scene) []string {
			s.must(s.follow())
			return append(s.dump(), fmt.Sprint("billed ", s.fake.Bill()))
		},
	}
	t.Run("disk", func(t *testing.T) { collection.failEachStep(t, disk) })
	t.Run("network", func(t *testing.T) { collection.failEachStep(t, network) })
}

func TestEachStepOfAnErasureCanFail(t *testing.T) {
	s := withOrders(t, march, april)
	s.receive(herDelivery)
	s.must(s.send())
	s.must(s.follow())
	_, err := s.db.SafetyCopy(t.Context(), "earlier")
	s.must(err)
	if len(s.filesHolding(herComment)) < 2 {
		t.Fatal("her comment is not there to be erased")
	}
	trial{
		from: s.saved(),
		work: func(s *scene) error {
			_, err := keeping.Forget(s.t.Context(), s.db, keeping.Person{Phone: herPhone})
			return err
		},
		data: func(s *scene) []string {
			return slices.Concat(s.dump(), s.filesHolding(herComment), []string{fmt.Sprint("safety copies ", len(s.safetyCopies("earlier")))})
		},
	}.failEachStep(t, disk)
}

func (s *scene) filesHolding(text string) (names []string) {
	folder := os.DirFS(s.folder)
	s.must(fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if content, _ := fs.ReadFile(folder, name); bytes.Contains(content, []byte(text)) {
			names = append(names, name)
		}
		return err
	}))
	return names
}

// pastItsBackup is a scene with a delivery, a sheet, a payment and an erasure since its backup. A restore may lose only the sheet.
func pastItsBackup(t *testing.T) (s *scene, restore func(*scene) error) {
	s = withOrders(t, march)
	s.receive(herDelivery)
	backup := s.backup()
	s.receive(otherDelivery)
	s.must(s.importDeliveries())
	s.must(s.importFile(s.csv(april), chunkRows))
	s.must(s.send())
	s.must(s.follow())
	_, err := keeping.Forget(t.Context(), s.db, keeping.Person{Phone: herPhone})
	s.must(err)
	return s, func(s *scene) error {
		_, err := s.restore(backup)
		return err
	}
}

func TestEachStepOfARestoreCanFail(t *testing.T) {
	s, restore := pastItsBackup(t)
	before := s.dump()
	trial{
		from: s.saved(), closed: true, work: restore,
		after: func(s *scene, failure error) {
			if code := shop.CodeOf(failure); code == shop.DamagedFile || code == shop.UnsupportedFile {
				s.t.Errorf("a sound backup is blamed: %v", failure)
			}
			if len(s.safetyCopies("damaged")) > 0 {
				s.t.Errorf("sound data was set aside as damaged")
			}
			if len(s.safetyCopies("before-restore")) == 0 && !slices.Equal(s.dump(), before) {
				s.t.Errorf("the data was replaced, and no copy of it is left")
			}
		},
		data: func(s *scene) []string {
			return slices.Concat(s.labels(), s.filesHolding(herComment), []string{s.queue()})
		},
	}.failEachStep(t, disk)
}

// What cannot be read of damaged data is given up by design, so no read is made to fail.
func TestEachStepOfARestoreOverDamagedDataCanFail(t *testing.T) {
	s, restore := pastItsBackup(t)
	var start, size int
	s.must(s.db.Reader().QueryRowContext(t.Context(),
		"SELECT (rootpage - 1) * page_size, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'row_spans'").Scan(&start, &size))
	path := filepath.Join(s.saved(), store.DatabaseFile)
	content, err := os.ReadFile(path)
	s.must(err)
	clear(content[start:][:size])
	s.must(os.WriteFile(path, content, 0o600))
	trial{from: s.folder, closed: true, spoilt: true, work: restore, data: (*scene).labels}.failEachStep(t, diskChanges)
}

func TestEachStepOfAMigrationCanFail(t *testing.T) {
	s := withOrders(t, march, april)
	today := s.dump("migrations")
	storetest.Age(t, filepath.Join(s.saved(), store.DatabaseFile), 1)
	trial{
		from: s.folder, closed: true,
		work: func(s *scene) error {
			s.close()
			db, err := keeping.Open(s.t.Context(), s.folder)
			s.db = db
			return err
		},
		after: func(s *scene, _ error) {
			s.reopen() // a sweep for old phones that failed is left to the next start
			s.wantSame(s.dump("migrations"), today)
			if len(s.safetyCopies("format")) == 0 {
				s.t.Error("no copy was made first")
			}
		},
	}.failEachStep(t, disk)
}
