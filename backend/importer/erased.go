package importer

import (
	"cmp"
	"context"
	"time"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// erasures tells the rows of the customers who asked to be forgotten.
type erasures struct {
	customers map[string]bool
	traces    map[int64]bool
}

func loadErasures(ctx context.Context, db *store.DB) (erasures, error) {
	erased, err := db.Erasures().All(ctx)
	e := erasures{map[string]bool{}, map[int64]bool{}}
	for _, customer := range erased.Customers {
		e.customers[customer] = true
	}
	for _, trace := range erased.Traces {
		e.traces[trace] = true
	}
	return e, err
}

// cover reports whether a row is an erased customer's: by its phone or, if it has none, by its trace.
func (e erasures) cover(row *shop.Values) bool {
	if row.Customer != "" || len(e.traces) == 0 {
		return e.customers[row.Customer]
	}
	return e.traces[shop.Trace(row.Number, row.Date, row.Comment)]
}

// coverFormerly is cover for the traces of format 5, which were made of ids and comments that could hold a phone.
func (e erasures) coverFormerly(record *columns.Record, r *row) bool {
	if r.Customer != "" || len(e.traces) == 0 || r.Number == record.Number && !r.redacted {
		return false
	}
	return e.traces[shop.Trace(record.Number, r.Date, privacy.RedactStandalone(record.Comment, record.Names...))]
}

// withoutErased returns a table whose sample lacks the orders of erased customers, so that it can be shown.
func (s *stream) withoutErased(table columns.Table, layout columns.Layout) columns.Table {
	reader, cleaner := columns.NewReader(layout, s.reading.Conventions, new(columns.Evidence)), s.secrets.cleaner()
	rows, theirs := make([]row, len(table.Sample)), map[string]bool{}
	for i, cells := range table.Sample {
		cleaner.clean(reader.Read(cells), &rows[i])
		if rows[i].erased && rows[i].Number != "" {
			theirs[rows[i].Number] = true
		}
	}
	sample := table.Sample
	table.Sample = nil
	for i, r := range rows {
		if !r.erased && !theirs[r.Number] {
			table.Sample = append(table.Sample, sample[i])
		}
	}
	return table
}

// noteErased remembers an erased customer's order, for the files that bring it without its phone.
func (c *reconciler) noteErased(r *row, role role, chunk *store.Chunk) {
	if trace := shop.Trace(r.Number, r.Date, ""); trace != 0 {
		chunk.Traces = append(chunk.Traces, trace)
	}
	if before := c.stored[int64(role.Line)]; before.Text != 0 && before.Customer == "" {
		chunk.Unmasked = true
		chunk.Traces = append(chunk.Traces, shop.Trace(before.Number, before.Date, before.Comment))
	}
}

// catchUpOnErasures marks the orders of customers who were erased after the plan was made, since an
// order may have its phone on one row and its comment on another.
func (p *plan) catchUpOnErasures(ctx context.Context, db *store.DB, rows stream, made time.Time) error {
	if behind, err := db.Erasures().Since(ctx, made); !behind {
		return err
	}
	orderOf := map[uint32]uint32{} // by line, since a copy names only that
	for _, r := range p.Roles {
		if r.Order != r.Line && r.Order != 0 {
			orderOf[r.Line] = r.Order
		}
	}
	order := func(r role) uint32 { return cmp.Or(orderOf[r.Line], r.Line) }
	theirs := map[uint32]bool{}
	for r, err := range rows.from(ctx, 0) {
		if err != nil {
			return err
		}
		if r.erased && r.Number != "" && r.position < len(p.Roles) {
			theirs[order(p.Roles[r.position])] = true
		}
	}
	for i, r := range p.Roles {
		p.Roles[i].Erased = r.Erased || r.Part != setAside && theirs[order(r)]
	}
	return nil
}
