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
	imports := j.DB.Imports()
	sweepDue := false
	commit := func(chunk *store.Chunk) error {
		err := imports.CommitChunk(ctx, chunk)
		sweepDue = sweepDue || err == nil && chunk.SweepDue
		return err
	}
	err := UnlessPaused(ctx, j.eachChunk(ctx, &chunkBuilder{Job: j}, commit, maxChunks, progress))
	if j.Record.State != shop.ImportDone {
		err = cmp.Or(err, imports.EndRun(ctx, j.Record.ID, shop.CodeOf(err)))
	}
	if sweepDue {
		_, sweepErr := keeping.Sweep(ctx, j.DB)
		err = cmp.Or(err, sweepErr)
	}
	return j.Record, err
}

// DryRun builds every chunk and commits none. It tells onRow what would become of each row.
func (j *Job) DryRun(ctx context.Context, onRow func(*parse.Row, shop.RowReport)) (shop.Import, error) {
	discard := func(*store.Chunk) error { return nil }
	err := j.eachChunk(ctx, &chunkBuilder{Job: j, onRow: onRow}, discard, 0, nil)
	return j.Record, err
}

// eachChunk builds each chunk while the one before is committed.
func (j *Job) eachChunk(ctx context.Context, builder *chunkBuilder, commit func(*store.Chunk) error, maxChunks int, progress func(shop.Import)) error {
	if progress == nil {
		progress = func(shop.Import) {}
	}
	progress(j.Record)
	commits := &committer{commit: commit, record: &j.Record, progress: progress}
	builder.commits, builder.counts = commits, j.Record.Counts
	started := 0
	for rows, err := range parse.Groups(ctx, j.Rows, j.Record.ChunkRows) {
		var chunk *store.Chunk
		if err == nil {
			chunk, err = builder.build(ctx, rows)
		}
		if err := commits.wait(); err != nil {
			return err
		}
		if err := input.ChangedOr(j.Snapshot, cmp.Or(err, ctx.Err())); err != nil {
			return err
		}
		if chunk.Last {
			j.decideAbsent(chunk)
		}
		commits.start(chunk)
		started++
		if chunk.Last || started == maxChunks {
			return commits.wait()
		}
	}
	return cmp.Or(commits.wait(), input.ChangedError(j.Snapshot.Origin())) // it ended before the rows that were counted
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
