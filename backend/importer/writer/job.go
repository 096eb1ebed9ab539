// Package writer carries out a plan. It commits each chunk of rows with its checkpoint, in one transaction.
package writer

import (
	"cmp"
	"context"
	"errors"

	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/keeping"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Job is what is left to write of an import. It can be run once.
type Job struct {
	DB       *store.DB
	Record   shop.Import // its counts are the checkpoint, and advance with each chunk
	Source   int64
	Snapshot input.Snapshot
	Rows     parse.Rows // from the checkpoint on
	Plan     *planner.Plan
	Period   shop.Period
	Texts    *TextIndex
	Hasher   *privacy.Hasher
}

// Run commits chunks until the rows end, maxChunks are done or ctx is cancelled. With 0 there is no maximum.
// Progress, unless nil, is called before the first chunk and after each.
func (j *Job) Run(ctx context.Context, maxChunks int, progress func(shop.Import)) (shop.Import, error) {
	if progress == nil {
		progress = func(shop.Import) {}
	}
	progress(j.Record)
	commits := &committer{imports: j.DB.Imports(), stored: func(chunk *store.Chunk) {
		j.advance(chunk)
		progress(j.Record)
	}}
	err := UnlessPaused(ctx, j.commitChunks(ctx, commits, maxChunks))
	if j.Record.State != shop.ImportDone {
		err = cmp.Or(err, j.DB.Imports().EndRun(ctx, j.Record.ID, shop.CodeOf(err)))
	}
	if commits.sweepDue {
		_, sweepErr := keeping.Sweep(ctx, j.DB)
		err = cmp.Or(err, sweepErr)
	}
	return j.Record, err
}

// commitChunks builds each chunk while the one before is committed.
func (j *Job) commitChunks(ctx context.Context, commits *committer, maxChunks int) error {
	started := 0
	for chunk, err := range (&chunkBuilder{Job: j, awaitCommit: commits.wait}).chunks(ctx) {
		// The wait comes first, since she may pause, or the file change, while it lasts.
		if err := cmp.Or(commits.wait(), input.ChangedOr(j.Snapshot, cmp.Or(err, ctx.Err()))); err != nil {
			return err
		}
		commits.start(ctx, chunk)
		if started++; started == maxChunks {
			break
		}
	}
	return commits.wait()
}

// DryRun builds every chunk and commits none. It tells onRow what would become of each row.
func (j *Job) DryRun(ctx context.Context, onRow func(*parse.Row, shop.RowReport)) (shop.Import, error) {
	for chunk, err := range (&chunkBuilder{Job: j, onRow: onRow, awaitCommit: func() error { return nil }}).chunks(ctx) {
		if err := input.ChangedOr(j.Snapshot, cmp.Or(err, ctx.Err())); err != nil {
			return j.Record, err
		}
		j.advance(chunk)
	}
	return j.Record, nil
}

// advance moves the record past a chunk.
func (j *Job) advance(chunk *store.Chunk) {
	j.Record.Counts = chunk.Counts
	if chunk.Last {
		j.Record.State, j.Record.Path, j.Record.Absent = shop.ImportDone, "", len(chunk.Absent)
	}
}

// decideAbsent makes the last chunk carry out what the owner chose for the absent lines.
func (j *Job) decideAbsent(chunk *store.Chunk) {
	switch {
	case j.Plan.KeepAbsent:
		chunk.Kept, chunk.Absent = chunk.Absent, nil
	case j.Plan.RemoveAbsent:
		chunk.Deleted, chunk.Absent = chunk.Absent, nil
		chunk.Counts.Removed += len(chunk.Deleted)
	}
}

// UnlessPaused drops the error of work that stopped because it was asked to.
func UnlessPaused(ctx context.Context, err error) error {
	if ctx.Err() != nil && (errors.Is(err, ctx.Err()) || shop.CodeOf(err) == shop.Internal) {
		return nil
	}
	return err
}
