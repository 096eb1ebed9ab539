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
	place
	fault    shop.Reason
	cell     string
	redacted bool // its comment lost something
	erased   bool // it is an erased customer's
}

// place is where a row stands.
type place struct {
	position int // among the file's rows, from 0
	sheet    *sheetInfo
	number   int // in its sheet
}

type placedRecord struct {
	columns.Record
	place
}

func (r *row) size() (bytes int) {
	for _, text := range r.texts() {
		bytes += len(*text)
	}
	return bytes
}

func (r *placedRecord) size() int {
	return len(r.Number) + len(r.Channel) + len(r.Product) + len(r.Comment) + len(r.Cell)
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

// from yields the rows from a position on, redacting some while the next are read. The row is reused.
func (s *stream) from(ctx context.Context, start int) iter.Seq2[*row, error] {
	const handful = 512
	return func(yield func(*row, error) bool) {
		cleaner := s.secrets.cleaner()
		var current row
		for records, err := range ahead(ctx, s.records(ctx, start), handful) {
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range records {
				current = row{place: records[i].place}
				if cleaner.clean(&records[i].Record, &current); !yield(&current, nil) {
					return
				}
			}
		}
	}
}

func (s *stream) records(ctx context.Context, start int) iter.Seq2[*placedRecord, error] {
	return func(yield func(*placedRecord, error) bool) {
		var current placedRecord
		position := 0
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
				// Also before start: what a row is can depend on those above it.
				current = placedRecord{*reader.Read(cells), place{position, info, cells.Number}}
				if position++; position > start && !yield(&current, nil) {
					return
				}
			}
		}
	}
}
