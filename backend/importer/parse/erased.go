package parse

import (
	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// erasures tells the rows of the customers who asked to be forgotten.
type erasures struct {
	customers map[string]bool
	traces    map[int64]bool
}

func toSet[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// includes reports whether a row is an erased customer's: by its phone or, if it has none, by its trace.
func (e erasures) includes(row *shop.Values) bool {
	if row.Customer != "" || len(e.traces) == 0 {
		return e.customers[row.Customer]
	}
	return e.traces[shop.Trace(row.Number, row.Date, row.Comment)]
}

// IsErased reports whether a row that was redacted earlier is of a customer who has been erased.
func (s Secrets) IsErased(row *shop.Values) bool { return s.erased.includes(row) }

// includesFormat5 is cover for the traces of format 5, which were made of ids and comments that could hold a phone.
func (e erasures) includesFormat5(record *columns.Record, r *Row) bool {
	if r.Customer != "" || len(e.traces) == 0 || r.Number == record.Number && !r.Redacted {
		return false
	}
	return e.traces[shop.Trace(record.Number, r.Date, privacy.RedactStandalone(record.Comment, record.Names...))]
}

// WithoutErased returns a table whose sample lacks the orders of erased customers, so that it can be shown.
func (s Stream) WithoutErased(table columns.Table, layout columns.Layout) columns.Table {
	reader, redactor := columns.NewReader(layout, s.Reading.Conventions, new(columns.Evidence)), s.Secrets.redactor()
	rows, theirs := make([]Row, len(table.Sample)), map[string]bool{}
	for i, cells := range table.Sample {
		redactor.redact(reader.Read(cells), &rows[i])
		if rows[i].Erased && rows[i].Number != "" {
			theirs[rows[i].Number] = true
		}
	}
	sample := table.Sample
	table.Sample = nil
	for i, r := range rows {
		if !r.Erased && !theirs[r.Number] {
			table.Sample = append(table.Sample, sample[i])
		}
	}
	return table
}
