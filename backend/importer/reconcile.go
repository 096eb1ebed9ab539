package importer

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// reconciler turns rows into the writes that the plan calls for.
type reconciler struct {
	db     *store.DB
	plan   *plan
	period shop.Period
	texts  *textIndex
	hasher *privacy.Hasher
	source int64
	record shop.Import // its counts advance with each chunk

	// onRow, if set, hears what became of each row.
	onRow func(*row, shop.RowReport)

	lines  []shop.Line         // of the orders that the chunk touches: the stored ones, then the new
	stored map[int64]shop.Line // as they were
	index  map[int64]int       // into lines, of the stored ones
}

// reconcile works on whole orders, so that each commit leaves every order consistent.
func (c *reconciler) reconcile(ctx context.Context, rows []row) (*store.Chunk, error) {
	chunk := &store.Chunk{Import: c.record.ID, From: c.record.Rows, Counts: c.record.Counts}
	chunk.Last = chunk.From+len(rows) == len(c.plan.Roles)
	if err := c.load(ctx, rows, chunk); err != nil {
		return nil, err
	}
	known := len(c.lines)
	for i := range rows {
		c.apply(&rows[i], chunk)
	}
	shop.Recount(c.lines)
	chunk.Added = c.lines[known:]
	for _, line := range c.lines[:known] {
		if line != c.stored[line.ID] {
			chunk.Changed = append(chunk.Changed, line)
		}
	}
	for i := range rows {
		c.account(&rows[i], chunk)
	}
	chunk.Counts.Chunks++
	chunk.Counts.Removed += len(chunk.Removed)
	return chunk, nil
}

// load fetches the stored orders that the rows touch. The last chunk also drops the lines that orders lost.
func (c *reconciler) load(ctx context.Context, rows []row, chunk *store.Chunk) error {
	touched, lost := map[int64]bool{}, map[int64]bool{}
	firstNew := uint32(0) // orders from here on begin in this chunk
	for i := range rows {
		r := c.plan.Roles[rows[i].position]
		if r.Part == newLine && firstNew == 0 {
			firstNew = r.Line
		}
		if r.Part == knownLine || r.Part == newLine && r.Order < firstNew {
			touched[int64(r.Order)] = true
		}
	}
	if chunk.Last {
		chunk.Absent = c.plan.Absent
		for _, line := range c.plan.Lost {
			touched[int64(line.Order)], lost[int64(line.Line)] = true, true
		}
		chunk.Removed = slices.Sorted(maps.Keys(lost))
	}
	found, err := c.db.Lines().OfOrders(ctx, slices.Collect(maps.Keys(touched)))
	c.lines, c.stored, c.index = c.lines[:0], map[int64]shop.Line{}, map[int64]int{}
	for _, line := range found {
		if !lost[line.ID] {
			c.stored[line.ID], c.index[line.ID] = line, len(c.lines)
			c.lines = append(c.lines, line)
		}
	}
	return err
}

// apply makes a row a new line, or lays it over the stored line that it is.
func (c *reconciler) apply(r *row, chunk *store.Chunk) {
	role := c.plan.Roles[r.position]
	if role.Erased {
		r.Customer, r.Comment = "", ""
	}
	if r.erased {
		c.noteErased(r, role, chunk)
	}
	if role.Part == newLine {
		c.lines = append(c.lines, shop.Line{
			Values: r.Values, ID: int64(role.Line), Order: int64(role.Order), Source: c.source, Import: c.record.ID,
			Scope: c.scope(r, role), Text: c.texts.intern(r.Comment, chunk), WholeOrder: role.WholeOrder,
		})
		return
	}
	at, found := c.index[int64(role.Line)]
	if role.Part != knownLine || !found {
		return
	}
	line, fields := &c.lines[at], r.sheet.fields
	if role.Summary {
		fields.quantity, fields.total = false, false
	}
	if (!fields.date || r.Date == line.Date) && columns.ParseClock(r.Time).Agrees(columns.ParseClock(line.Time)) {
		fields.time = false
	}
	fields.id = false // it is the same, or the row has none
	line.Values = fields.overlay(line.Values, r.Values)
	if fields.total {
		line.WholeOrder = role.WholeOrder
	}
	line.Text = c.texts.intern(line.Comment, chunk)
}

// scope names an order beside its number, in a way that comes out the same after an undo and a new import.
func (c *reconciler) scope(r *row, role role) string {
	if r.Number != "" {
		return c.period.Of(r.Date)
	}
	figures := strconv.FormatFloat(r.Quantity.V, 'g', -1, 64) + " " + strconv.FormatInt(r.Amount.V, 10)
	return c.hasher.Sum(r.Date, r.Channel, r.Product, figures, r.Customer, r.Comment) + "/" + strconv.Itoa(int(role.Nth))
}

// account gives a row its outcome, once its order is settled.
func (c *reconciler) account(r *row, chunk *store.Chunk) {
	role := c.plan.Roles[r.position]
	report := shop.RowReport{Sheet: r.sheet.name, Row: r.number, Values: r.Values, Outcome: shop.Unchanged}
	switch role.Part {
	case setAside:
		report.Outcome, report.Reason, report.Cell = r.outcome(), r.fault, r.cell
	case exactCopy:
		report.Outcome, report.Reason = shop.Copy, shop.ExactCopy
	case differingCopy:
		report.Outcome, report.Reason = shop.Copy, shop.DifferingCopy
	case newLine:
		report.Outcome = shop.Added
	case sameLine:
	case knownLine:
		if before, found := c.stored[int64(role.Line)]; found {
			after := c.lines[c.index[before.ID]]
			if after.Values != before.Values || after.WholeOrder != before.WholeOrder {
				report.Outcome, report.Values, report.Before = shop.Updated, after.Values, new(before.Values)
			}
		}
	}
	chunk.Counts.Count(report.Outcome)
	if report.Reason != "" {
		chunk.Aside = append(chunk.Aside, store.Aside{
			RowReport: report, Position: r.position, Text: c.texts.intern(r.Comment, chunk), CopyOf: int64(role.Line),
		})
	} else {
		chunk.AddToSpans(store.Span{
			Position: r.position, Outcome: report.Outcome, Sheet: report.Sheet, Row: r.number, Line: int64(role.Line), Length: 1,
		})
	}
	if c.onRow != nil {
		c.onRow(r, report)
	}
}
