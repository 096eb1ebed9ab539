package api

import (
	"bytes"
	"context"
	"os"
	"path/filepath"

	"tanda/backend/fixes"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store"
)

type sampleRoutes struct {
	folders *folders
	inbox   *inbox
}

func (s sampleRoutes) register(r routes) {
	handle(r, "sample/enter", s.enter)
	handle(r, "sample/leave", s.leave)
}

// enter shows the sample's data. Until it has any, its sheet waits to be imported like any other file.
func (s sampleRoutes) enter(ctx context.Context, _ None) (Waiting, error) {
	shown, err := s.folders.enterSample(ctx)
	if err != nil {
		return Waiting{}, err
	}
	paths, err := sheetToImport(ctx, shown.db)
	if err != nil {
		s.folders.showOwn()
		return Waiting{}, err
	}
	s.inbox.replace(onDisk(paths))
	return s.inbox.waiting(), nil
}

func (s sampleRoutes) leave(context.Context, None) (None, error) {
	leaveSample(s.folders, s.inbox)
	return None{}, nil
}

// leaveSample withdraws the sample's sheet too, which must not be imported into her data.
func leaveSample(folders *folders, inbox *inbox) {
	inbox.replace(nil)
	folders.showOwn()
}

// sheetToImport writes the sample's sheet if none of it is stored. It goes on disk so that its import can be resumed.
func sheetToImport(ctx context.Context, db *store.DB) ([]string, error) {
	stored, _, err := db.Holds(ctx)
	if err != nil || stored {
		return nil, err
	}
	var sheet bytes.Buffer
	if err := sample.Demo(db.Now()).WriteXLSX(&sheet); err != nil {
		return nil, err
	}
	path := filepath.Join(db.Folder(), "pedidos-de-ejemplo.xlsx")
	return []string{path}, os.WriteFile(path, sheet.Bytes(), 0o600)
}

// noteSampleFix notes the fix that worked. The sample's dates follow the day on which its sheet was made and imported.
func noteSampleFix(ctx context.Context, db *store.DB, record shop.Import) error {
	problem, date, note := sample.Demo(record.StartedAt.Local()).Fix()
	_, err := fixes.Add(ctx, db, shop.Fix{Problem: problem, Date: date, Note: note})
	return err
}
