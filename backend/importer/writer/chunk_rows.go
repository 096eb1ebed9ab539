package writer

import (
	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/shop"
	"tanda/backend/store"
)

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
