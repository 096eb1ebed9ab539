package importer

import (
	"context"
	"iter"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// row is one non-blank row of a file, redacted and fit to be stored.
type row struct {
	shop.Values
	position int // among the file's rows, from 0
	sheet    *sheetInfo
	number   int // in its sheet
	fault    shop.Reason
	cell     string
	redacted bool // its comment lost something
	erased   bool // it is an erased customer's
}

type sheetInfo struct {
	index  int
	name   string
	fields fieldSet
}

// outcome is that of a row with a fault.
func (r *row) outcome() shop.Outcome {
	switch r.fault {
	case shop.TotalsRow, shop.RepeatedHeader, shop.NotAnOrder:
		return shop.Skipped
	default:
		return shop.Rejected
	}
}

// stream is the rows of a file, read one way.
type stream struct {
	book     *sheet.Book
	reading  reading
	secrets  secrets
	evidence columns.Evidence
}

// from yields the rows from a position on. The row is reused.
func (s *stream) from(ctx context.Context, start int) iter.Seq2[*row, error] {
	return func(yield func(*row, error) bool) {
		cleaner, position := s.secrets.cleaner(), 0
		var current row
		for _, layout := range s.reading.Layouts {
			tab := s.book.Sheets[layout.Sheet]
			info := &sheetInfo{index: layout.Sheet, name: privacy.Redact(tab.Name), fields: setOf(layout.Has)}
			reader := columns.NewReader(layout, s.reading.Conventions, &s.evidence)
			for cells, err := range tab.Rows {
				if err == nil && position%1024 == 0 {
					err = ctx.Err()
				}
				if err != nil {
					yield(nil, err)
					return
				}
				if cells.Number <= layout.HeaderRow {
					continue
				}
				record := reader.Read(cells) // also before start, for the running sum that it keeps
				if position++; position <= start {
					continue
				}
				current = row{position: position - 1, sheet: info, number: cells.Number}
				if cleaner.clean(record, &current); !yield(&current, nil) {
					return
				}
			}
		}
	}
}
