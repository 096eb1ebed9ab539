// Package parse turns the cells of a book into redacted rows, as a Reading says.
package parse

import (
	"context"
	"iter"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Rows is a file's rows in order. Each Row is reused for the next, and an error ends them.
type Rows = iter.Seq2[*Row, error]

// Stream is a book, read one way. It can be gone through many times.
type Stream struct {
	Book    *sheet.Book
	Reading Reading
	Secrets Secrets
}

// Surveys are by the index of their sheet.
type Surveys map[int]*columns.Survey

// NewSurveys returns an empty survey for each of the reading's sheets.
func (r Reading) NewSurveys() Surveys {
	surveys := Surveys{}
	for _, layout := range r.Layouts {
		surveys[layout.Sheet] = columns.NewSurvey(layout)
	}
	return surveys
}

// From yields the rows from a position on.
func (s Stream) From(ctx context.Context, start int) Rows {
	return s.redact(ctx, s.records(ctx, start, new(columns.Evidence), nil))
}

// WithEvidence yields all the rows. Once they have ended, evidence holds what they show of how dates and money are written,
// and surveys what each sheet has below its top.
func (s Stream) WithEvidence(ctx context.Context, evidence *columns.Evidence, surveys Surveys) Rows {
	return s.redact(ctx, s.records(ctx, 0, evidence, surveys))
}

// placedRecord is a row before redaction.
type placedRecord struct {
	columns.Record
	Place
}

func (r *placedRecord) size() int {
	return len(r.Number) + len(r.Branch) + len(r.Channel) + len(r.Product) + len(r.Comment) + len(r.Cell)
}

// redact works on some records while the next are read.
func (s Stream) redact(ctx context.Context, records iter.Seq2[*placedRecord, error]) Rows {
	const groupSize = 512
	return func(yield func(*Row, error) bool) {
		redactor := s.Secrets.redactor()
		var current Row
		for group, err := range ahead(ctx, records, groupSize) {
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range group {
				current = Row{Place: group[i].Place}
				redactor.redact(&group[i].Record, &current)
				if !yield(&current, nil) {
					return
				}
			}
		}
	}
}

func (s Stream) records(ctx context.Context, start int, evidence *columns.Evidence, surveys Surveys) iter.Seq2[*placedRecord, error] {
	return func(yield func(*placedRecord, error) bool) {
		var current placedRecord
		position := 0
		for _, layout := range s.Reading.Layouts {
			tab, _ := s.Book.Sheets[layout.Sheet].AsHeaded(layout.Headers)
			info := &Sheet{Index: layout.Sheet, Name: privacy.Redact(tab.Name), RelativeDates: layout.Dating.Relative()}
			info.Fields = setWhere(func(field shop.Field) bool { return gives(layout, field) })
			reader := columns.NewReader(layout, s.Reading.Conventions, evidence)
			survey := surveys[layout.Sheet]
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
				// Rows before start are read too, because what a row is can depend on those above it.
				current = placedRecord{*reader.Read(cells), Place{position, info, cells.Number}}
				if survey != nil {
					survey.Note(reader, cells)
				}
				position++
				if position > start && !yield(&current, nil) {
					return
				}
			}
		}
	}
}
