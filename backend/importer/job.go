package importer

import (
	"cmp"
	"context"
	"iter"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// job carries out a plan from its checkpoint on.
type job struct {
	reconciler
	file *openFile
	rows iter.Seq2[*row, error] // from the checkpoint on

	unmasked bool // a stored comment has turned out to be an erased customer's, so a sweep is due
}

func newJob(ctx context.Context, db *store.DB, file *openFile, rows stream, p *plan, texts *textIndex, source int64, record shop.Import) *job {
	return &job{file: file, rows: rows.from(ctx, record.Rows), reconciler: reconciler{
		db: db, plan: p, period: rows.reading.Period, texts: texts, hasher: rows.secrets.key.Hasher(), source: source, record: record,
	}}
}

// run commits chunks until the file ends, the run's bound is reached or ctx is cancelled.
func (j *job) run(ctx context.Context, run Run) (shop.Import, error) {
	imports := j.db.Imports()
	err := unlessPaused(ctx, j.eachChunk(ctx, run, imports.CommitChunk))
	if j.record.State != shop.ImportDone {
		err = cmp.Or(err, imports.EndRun(ctx, j.record.ID, shop.CodeOf(err)))
	}
	if j.unmasked {
		_, unswept := j.db.Erasures().Sweep(ctx)
		err = cmp.Or(err, unswept)
	}
	return j.record, err
}

func (j *job) eachChunk(ctx context.Context, run Run, commit func(context.Context, *store.Chunk) error) error {
	report := func() {
		if run.Progress != nil {
			run.Progress(j.record)
		}
	}
	report()
	done := 0
	for rows, err := range ahead(ctx, j.rows, j.record.ChunkRows) {
		if err = j.file.blame(cmp.Or(err, ctx.Err())); err != nil {
			return err
		}
		if j.record.Rows+len(rows) > j.record.FileRows {
			return j.file.changed()
		}
		chunk, err := j.reconcile(ctx, rows)
		if err != nil {
			return err
		}
		if err := commit(ctx, chunk); err != nil {
			return err
		}
		j.unmasked = j.unmasked || chunk.Unmasked
		if j.record.Counts = chunk.Counts; chunk.Last {
			j.record.State, j.record.Path, j.record.Absent = shop.ImportDone, "", len(chunk.Absent)
		}
		report()
		if done++; chunk.Last || done == run.MaxChunks {
			return nil
		}
	}
	return j.file.changed() // it ended before the rows that were counted
}
