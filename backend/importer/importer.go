package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"tanda/backend/sheet"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Importer imports into one data folder.
type Importer struct{ db *store.DB }

// New returns an Importer for the database.
func New(db *store.DB) *Importer { return &Importer{db} }

// Import imports a file. If its content has an unfinished import, under any name, that one
// continues as it began, and of the options only the password is used.
func (im *Importer) Import(ctx context.Context, file File, options Options, run Run) (shop.Import, error) {
	release, err := im.db.Lock(store.Importing)
	if err != nil {
		return shop.Import{}, err
	}
	defer release()
	open, err := file.open()
	if err != nil {
		return shop.Import{}, err
	}
	defer open.close()

	unfinished, continues, err := im.unfinishedFor(ctx, open)
	var work *job
	if err == nil && continues {
		work, err = im.reopen(ctx, open, unfinished, options.Password)
	} else if err == nil {
		unfinished = shop.Import{State: shop.ImportPaused, File: file.Name()}
		work, err = im.begin(ctx, open, options)
	}
	if err != nil {
		return unfinished, unlessPaused(ctx, err)
	}
	return work.run(ctx, run)
}

// Resume continues the unfinished import, from the file where it was last seen.
func (im *Importer) Resume(ctx context.Context, password string, run Run) (shop.Import, error) {
	return im.resume(ctx, openUnfinished, password, run)
}

// ResumeFrom continues the unfinished import from a file that the owner has picked again, and refuses any other content.
func (im *Importer) ResumeFrom(ctx context.Context, file File, password string, run Run) (shop.Import, error) {
	return im.resume(ctx, file.openAs, password, run)
}

func (im *Importer) resume(ctx context.Context, find func(shop.Import) (*openFile, error), password string, run Run) (shop.Import, error) {
	release, err := im.db.Lock(store.Importing)
	if err != nil {
		return shop.Import{}, err
	}
	defer release()
	unfinished, found, err := im.db.Imports().Unfinished(ctx)
	switch {
	case err != nil:
		return unfinished, err
	case !found:
		return unfinished, shop.Fail(shop.NotFound, "import.nothing_to_resume", nil)
	}
	open, err := find(unfinished)
	if err != nil {
		return unfinished, err
	}
	defer open.close()
	work, err := im.reopen(ctx, open, unfinished, password)
	if err != nil {
		return unfinished, unlessPaused(ctx, err)
	}
	return work.run(ctx, run)
}

// unfinishedFor returns the unfinished import if the file continues it, and fails if the file must wait for it.
func (im *Importer) unfinishedFor(ctx context.Context, file *openFile) (shop.Import, bool, error) {
	unfinished, found, err := im.db.Imports().Unfinished(ctx)
	if found && unfinished.Hash != file.hash && !file.replaces(unfinished) {
		err = unfinished.InTheWay()
	}
	return unfinished, found && unfinished.Hash == file.hash, err
}

func (im *Importer) begin(ctx context.Context, file *openFile, options Options) (*job, error) {
	s := &study{db: im.db, file: file, options: options}
	if err := s.run(ctx); err != nil {
		return nil, err
	}
	reading, err := json.Marshal(s.reading)
	if err != nil {
		return nil, err
	}
	plan, err := s.plan.encode()
	if err != nil {
		return nil, err
	}
	work := s.job(ctx)
	settled := store.ImportSetup{Source: s.source.id, Reading: reading, Plan: plan}
	work.record, work.source, err = im.db.Imports().Begin(ctx, work.record, settled)
	return work, err
}

// job returns the work that the study has planned, before it is recorded.
func (s *study) job(ctx context.Context) *job {
	work := s.jobOf(ctx, shop.Import{
		State: shop.ImportPaused, File: s.file.Name(), Path: RedactPath(s.file.path), Hash: s.file.hash, Source: s.source.name,
		FileRows: s.census.rows, ChunkRows: cmp.Or(max(s.options.ChunkRows, 0), s.plan.chunkRows()),
		SheetsLeftOut: s.reading.LeftOut, SumCents: s.sum, StatedCents: s.census.stated,
	})
	if !s.census.spool.full {
		work.rows = s.census.spool.drain()
	}
	return work
}

func (im *Importer) reopen(ctx context.Context, file *openFile, record shop.Import, password string) (*job, error) {
	s := &study{db: im.db, file: file, options: Options{Password: password}}
	if err := s.recall(ctx, record); err != nil {
		return nil, err
	}
	return s.jobOf(ctx, record), im.db.Imports().StartRun(ctx, record.ID, RedactPath(file.path))
}

// recall fills the study with what was settled when an unfinished import began.
func (s *study) recall(ctx context.Context, record shop.Import) error {
	settled, err := s.db.Imports().ImportSetup(ctx, record.ID)
	if err != nil {
		return err
	}
	s.source = &source{id: settled.Source, name: record.Source}
	if err := json.Unmarshal(settled.Reading, &s.reading); err != nil {
		return err
	}
	if s.book, err = sheet.Open(s.file.content, sheet.Options{Password: s.options.Password, Encoding: s.reading.Encoding}); err != nil {
		return err
	}
	if s.secrets, err = loadSecrets(ctx, s.db); err != nil {
		return err
	}
	if s.plan, err = decodePlan(settled.Plan); err != nil {
		return err
	}
	if err := s.plan.catchUpOnErasures(ctx, s.db, s.stream, record.StartedAt); err != nil {
		return s.file.blame(err)
	}
	s.texts, err = loadTexts(ctx, s.db)
	return err
}

// jobOf returns the work that is left of an import.
func (s *study) jobOf(ctx context.Context, record shop.Import) *job {
	return newJob(ctx, s.db, s.file, s.stream, s.plan, s.texts, s.source.id, record)
}

// unlessPaused drops the error of work that stopped because it was asked to.
func unlessPaused(ctx context.Context, err error) error {
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || shop.CodeOf(err) == shop.Internal) {
		return nil
	}
	return err
}
