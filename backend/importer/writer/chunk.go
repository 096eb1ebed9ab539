package writer

import (
	"context"
	"iter"
	"maps"
	"slices"

	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// chunkBuilder turns rows into the writes that the plan calls for.
type chunkBuilder struct {
	*Job

	// onRow, if set, is told what became of each row.
	onRow func(*parse.Row, shop.RowReport)

	// awaitCommit returns once the chunks built so far are stored.
	awaitCommit func() error

	counts shop.Counts // with the last chunk built, which may not be stored yet

	lines  []shop.Line          // of the orders that the chunk touches: the stored ones, then the new
	spare  []shop.Line          // those of the chunk before, which is being committed
	stored map[int64]shop.Line  // as they were
	index  map[int64]int        // into lines, of the stored ones
	leads  map[int64]*shop.Line // a line of each stored order
}

// chunks yields the chunks up to the last, or an error. Each is valid until the second after it is asked for.
func (b *chunkBuilder) chunks(ctx context.Context) iter.Seq2[*store.Chunk, error] {
	return func(yield func(*store.Chunk, error) bool) {
		b.counts = b.Record.Counts
		for rows, err := range parse.Groups(ctx, b.Rows, b.Record.ChunkRows) {
			var chunk *store.Chunk
			if err == nil {
				chunk, err = b.build(ctx, rows)
			}
			if !yield(chunk, err) || err != nil || chunk.Last {
				return
			}
		}
		yield(nil, input.ChangedError(b.Snapshot.Origin())) // it ended before the rows that were counted
	}
}

// build works on whole orders, so that each commit leaves every order consistent.
func (b *chunkBuilder) build(ctx context.Context, rows []parse.Row) (*store.Chunk, error) {
	if b.counts.Rows+len(rows) > b.Record.FileRows {
		return nil, input.ChangedError(b.Snapshot.Origin())
	}
	chunk := &store.Chunk{Import: b.Record.ID, From: b.counts.Rows, Counts: b.counts}
	chunk.Last = chunk.From+len(rows) == len(b.Plan.Rows)
	if err := b.load(ctx, rows, chunk); err != nil {
		return nil, err
	}
	known := len(b.lines)
	for i := range rows {
		b.apply(&rows[i], chunk)
	}
	shop.Recount(b.lines)
	chunk.Added = b.lines[known:]
	for _, line := range b.lines[:known] {
		if line != b.stored[line.ID] {
			chunk.Changed = append(chunk.Changed, line)
		}
	}
	for i := range rows {
		b.addOutcome(&rows[i], chunk)
	}
	chunk.Counts.Chunks++
	if chunk.Last {
		b.decideAbsent(chunk)
	}
	b.counts = chunk.Counts
	return chunk, nil
}

// load fetches the stored orders that the rows touch. One chunk also drops the lines that orders lost.
func (b *chunkBuilder) load(ctx context.Context, rows []parse.Row, chunk *store.Chunk) error {
	touched, lost := map[int64]bool{}, map[int64]bool{}
	firstNew := uint32(0) // orders from here on begin in this chunk
	for i := range rows {
		r := b.Plan.Rows[rows[i].Position]
		if r.Action == planner.NewLine && firstNew == 0 {
			firstNew = r.Line
		}
		if r.Action == planner.KnownLine || r.Action == planner.NewLine && r.Order < firstNew {
			touched[int64(r.Order)] = true
		}
	}
	if chunk.Last {
		chunk.Absent = b.Plan.Absent
	}
	for _, line := range b.Plan.LostWith(chunk.From, chunk.From+len(rows)) {
		touched[int64(line.Order)], lost[int64(line.Line)] = true, true
	}
	chunk.Removed = slices.Sorted(maps.Keys(lost))
	if len(touched) > 0 { // the chunk before may have lines of them
		if err := b.awaitCommit(); err != nil {
			return err
		}
	}
	found, err := b.DB.Lines().OfOrders(ctx, slices.Collect(maps.Keys(touched)))
	b.lines, b.spare = slices.Grow(b.spare[:0], len(found)+len(rows)), b.lines
	b.stored, b.index, b.leads = map[int64]shop.Line{}, map[int64]int{}, map[int64]*shop.Line{}
	chunk.Counts.Removed += len(chunk.Removed)
	for i, line := range found {
		b.leads[line.Order] = &found[i]
		if lost[line.ID] && line.Restored { // no import counted it as added
			chunk.Counts.Removed--
		}
		if !lost[line.ID] {
			b.stored[line.ID], b.index[line.ID] = line, len(b.lines)
			b.lines = append(b.lines, line)
		}
	}
	return err
}
