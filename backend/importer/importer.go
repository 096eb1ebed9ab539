package importer

import (
	"context"

	"tanda/backend/importer/input"
	"tanda/backend/importer/planner"
	"tanda/backend/importer/writer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// DefaultChunkRows is the size of a chunk, unless Options give one or the file has very long orders.
const DefaultChunkRows = planner.DefaultChunkRows

// Importer imports into one data folder.
type Importer struct{ db *store.DB }

// New returns an Importer for the database.
func New(db *store.DB) *Importer { return &Importer{db} }

// Import imports an input. If its content has an unfinished import, under any name, that one
// continues as it began, and of the options only the password is used.
func (im *Importer) Import(ctx context.Context, in input.Input, options Options, run Run) (shop.Import, error) {
	release, err := im.db.Lock(store.Importing)
	if err != nil {
		return shop.Import{}, err
	}
	defer release()
	snapshot, err := in.Open(ctx)
	if err != nil {
		return shop.Import{}, err
	}
	defer snapshot.Close()

	unfinished, continues, err := im.unfinishedFor(ctx, snapshot)
	if err != nil {
		return unfinished, writer.UnlessPaused(ctx, err)
	}
	if continues {
		return im.runRest(ctx, snapshot, unfinished, options.Password, run)
	}
	var job *writer.Job
	ready, doubts, err := im.examine(ctx, snapshot, options)
	if err == nil {
		job, err = im.begin(ctx, ready, Unworded(doubts), options.ChunkRows)
	}
	if err != nil {
		return shop.Import{State: shop.ImportPaused, File: in.Origin().Name, Doubts: Unworded(doubts)}, writer.UnlessPaused(ctx, err)
	}
	return job.Run(ctx, run.MaxChunks, run.Progress)
}

// Resume continues the unfinished import, from the file where it was last seen.
func (im *Importer) Resume(ctx context.Context, password string, run Run) (shop.Import, error) {
	return im.resume(ctx, input.Reopen, password, run)
}

// ResumeFrom continues the unfinished import from an input that the owner has picked again, and refuses any other content.
func (im *Importer) ResumeFrom(ctx context.Context, in input.Input, password string, run Run) (shop.Import, error) {
	open := func(unfinished shop.Import) (input.Snapshot, error) { return input.OpenSame(ctx, in, unfinished) }
	return im.resume(ctx, open, password, run)
}

func (im *Importer) resume(ctx context.Context, open func(shop.Import) (input.Snapshot, error), password string, run Run) (shop.Import, error) {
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
	snapshot, err := open(unfinished)
	if err != nil {
		return unfinished, err
	}
	defer snapshot.Close()
	return im.runRest(ctx, snapshot, unfinished, password, run)
}

// unfinishedFor returns the unfinished import, and whether the snapshot continues it. A newer version
// from the same origin may replace that import. Any other input must wait for it, which is an error.
func (im *Importer) unfinishedFor(ctx context.Context, snapshot input.Snapshot) (shop.Import, bool, error) {
	unfinished, found, err := im.db.Imports().Unfinished(ctx)
	continues := found && unfinished.Hash == snapshot.Version()
	if found && !continues && !snapshot.Origin().Matches(unfinished) {
		err = unfinished.InTheWay()
	}
	return unfinished, continues, err
}

// begin records a new import, with its reading and its plan.
func (im *Importer) begin(ctx context.Context, ready prepared, doubts []shop.Doubt, chunkRows int) (*writer.Job, error) {
	reading, err := ready.stream.Reading.Encode()
	if err != nil {
		return nil, err
	}
	plan, err := ready.plan.Encode()
	if err != nil {
		return nil, err
	}
	record := ready.newRecord(chunkRows)
	record.Doubts = doubts
	record, source, err := im.db.Imports().Begin(ctx, record, store.ImportSetup{Source: ready.source.ID, Reading: reading, Plan: plan})
	if err != nil {
		return nil, err
	}
	ready.source.ID = source
	return im.newJob(ctx, ready, record), nil
}

// runRest runs an unfinished import from its checkpoint.
func (im *Importer) runRest(ctx context.Context, snapshot input.Snapshot, unfinished shop.Import, password string, run Run) (shop.Import, error) {
	ready, err := im.loadPrepared(ctx, snapshot, unfinished, password)
	if err == nil {
		err = im.db.Imports().StartRun(ctx, unfinished.ID, snapshot.Origin().Path)
	}
	if err != nil {
		return unfinished, writer.UnlessPaused(ctx, err)
	}
	return im.newJob(ctx, ready, unfinished).Run(ctx, run.MaxChunks, run.Progress)
}

func (im *Importer) newJob(ctx context.Context, ready prepared, record shop.Import) *writer.Job {
	rows := ready.stream.From(ctx, record.Rows)
	if ready.spool != nil && !ready.spool.Overflowed() {
		rows = ready.spool.Drain()
	}
	return &writer.Job{
		DB: im.db, Record: record, Source: ready.source.ID, Snapshot: ready.snapshot, Rows: rows,
		Plan: ready.plan, Period: ready.stream.Reading.Period, Texts: ready.texts, Hasher: ready.stream.Secrets.Hasher(),
	}
}
