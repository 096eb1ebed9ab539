package writer

import (
	"context"
	"maps"
	"slices"

	"tanda/backend/columns"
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

	commits *committer
	counts  shop.Counts // with the last chunk built, which may not be stored yet

	lines  []shop.Line          // of the orders that the chunk touches: the stored ones, then the new
	spare  []shop.Line          // those of the chunk before, which is being committed
	stored map[int64]shop.Line  // as they were
	index  map[int64]int        // into lines, of the stored ones
	leads  map[int64]*shop.Line // a line of each stored order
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
		if err := b.commits.wait(); err != nil {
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

// apply makes a row a new line, or lays it over the stored line that it is.
func (b *chunkBuilder) apply(r *parse.Row, chunk *store.Chunk) {
	planned := b.Plan.Rows[r.Position]
	if planned.Erased {
		r.Customer, r.Comment = "", ""
	}
	if r.Erased {
		b.addTraces(r, planned, chunk)
	}
	if planned.Action == planner.NewLine {
		line := shop.Line{
			Values: r.Values, ID: int64(planned.Line), Order: int64(planned.Order), Source: b.Source, Import: b.Record.ID,
			Scope: b.scope(r, planned), Text: b.Texts.intern(r.Comment, chunk), WholeOrder: planned.WholeOrder,
		}
		if lead, found := b.leads[line.Order]; found && lead.Source != b.Source { // the order came by webhook
			line.Source, line.Scope = lead.Source, lead.Scope
		}
		b.lines = append(b.lines, line)
		return
	}
	at, found := b.index[int64(planned.Line)]
	if planned.Action != planner.KnownLine || !found {
		return
	}
	line, fields := &b.lines[at], r.Sheet.Fields
	if planned.Summary {
		fields.Quantity, fields.Total = false, false
	}
	if (!fields.Date || r.Date == line.Date) && columns.ParseClock(r.Time).Agrees(columns.ParseClock(line.Time)) {
		fields.Time = false
	}
	if line.Date != "" && !improvesDate(r, line) {
		fields.Date, fields.Time = false, false
	}
	fields.ID = false // it is the same, or the row has none
	line.Values = fields.Overlay(line.Values, r.Values)
	if fields.Total {
		line.WholeOrder = planned.WholeOrder
	}
	line.Text = b.Texts.intern(line.Comment, chunk)
}

// improvesDate reports whether a row's date is to replace its line's. A vaguer one never does, nor one just as
// close that was counted back from another day.
func improvesDate(r *parse.Row, line *shop.Line) bool {
	now, stored := r.Precision.Margin(), line.Precision.Margin()
	if r.Review && r.Date == "" {
		return false
	}
	return now < stored || now == stored && !r.Sheet.RelativeDates
}

// addOutcome gives a row its outcome, once its order has been recounted.
func (b *chunkBuilder) addOutcome(r *parse.Row, chunk *store.Chunk) {
	planned := b.Plan.Rows[r.Position]
	report := shop.RowReport{Sheet: r.Sheet.Name, Row: r.RowNumber, Values: r.Values, Outcome: shop.Unchanged}
	switch planned.Action {
	case planner.SkipOrReject:
		report.Outcome, report.Reason, report.Cell = r.Outcome(), r.Fault, r.Cell
	case planner.ExactCopy:
		report.Outcome, report.Reason = shop.Copy, shop.ExactCopy
	case planner.DifferingCopy:
		report.Outcome, report.Reason = shop.Copy, shop.DifferingCopy
	case planner.NewLine:
		report.Outcome = shop.Added
	case planner.SameLine:
	case planner.KnownLine:
		if before, found := b.stored[int64(planned.Line)]; found {
			after := b.lines[b.index[before.ID]]
			if after.Values != before.Values || after.WholeOrder != before.WholeOrder {
				report.Outcome, report.Values, report.Before = shop.Updated, after.Values, new(before.Values)
			}
		}
	}
	chunk.Counts.Count(report.Outcome)
	if report.Reason != "" {
		chunk.Aside = append(chunk.Aside, store.Aside{
			RowReport: report, Position: r.Position, Text: b.Texts.intern(r.Comment, chunk), CopyOf: int64(planned.Line),
		})
	} else {
		chunk.AddToSpans(store.Span{
			Position: r.Position, Outcome: report.Outcome, Sheet: report.Sheet, Row: r.RowNumber, Line: int64(planned.Line), Length: 1,
		})
	}
	if b.onRow != nil {
		b.onRow(r, report)
	}
}

// addTraces remembers an erased customer's order, for the files that bring it without its phone.
func (b *chunkBuilder) addTraces(r *parse.Row, planned planner.RowPlan, chunk *store.Chunk) {
	if trace := shop.Trace(r.Number, r.Date, ""); trace != 0 {
		chunk.Traces = append(chunk.Traces, trace)
	}
	if before := b.stored[int64(planned.Line)]; before.Text != 0 && before.Customer == "" {
		chunk.SweepDue = true
		chunk.Traces = append(chunk.Traces, shop.Trace(before.Number, before.Date, before.Comment))
	}
}
