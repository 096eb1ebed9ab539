package importer

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// findTables looks at the top of each sheet, and so learns which source the file is likely from.
func (s *study) findTables(ctx context.Context) error {
	if err := s.peek(s.options.Encoding); err != nil {
		return err
	}
	s.source = s.sources.resembling(s.tables, s.file.Name())
	before, err := s.db.Imports().SourceOfFile(ctx, s.file.hash)
	if err != nil {
		return err
	}
	if name := cmp.Or(sourceName(s.options.Source), before); name != "" {
		s.source = s.sources.named(name)
	}
	// Unicode gives itself away; only between the older encodings is her earlier choice worth more than a guess.
	chosen := cmp.Or(s.options.Encoding, s.source.memory.Chosen.Encoding)
	if s.reading.Chosen.Encoding = chosen; chosen != "" && chosen != s.book.Encoding && !strings.HasPrefix(s.book.Encoding, "utf") {
		return s.peek(chosen)
	}
	return nil
}

func (s *study) peek(encoding string) (err error) {
	if s.book, err = sheet.Open(s.file.content, sheet.Options{Password: s.options.Password, Encoding: encoding}); err != nil {
		return err
	}
	s.reading.Encoding, s.tables = s.book.Encoding, nil
	named := slices.Collect(maps.Values(s.options.Columns))
	for _, known := range s.sources {
		named = slices.AppendSeq(named, maps.Values(known.memory.mapping()))
	}
	for _, tab := range s.book.Sheets {
		table, err := columns.Peek(tab, s.options.HeaderRow, named)
		if err != nil {
			return err
		}
		s.tables = append(s.tables, table)
	}
	return nil
}

func (s *study) chooseColumns(context.Context) (err error) {
	r, memory := &s.reading, s.source.memory
	choice := columns.Choice{Sheets: s.options.Sheets, LeftOut: memory.Chosen.SheetsLeftOut, Columns: s.options.Columns, Edits: s.edits()}
	if r.Layouts, err = columns.Choose(s.tables, choice, memory.mapping()); err != nil {
		return err
	}
	s.priceUnits()
	s.rememberChoices(choice)
	for i, table := range s.tables {
		if len(table.Sample) > 0 && !slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Sheet == i }) {
			r.LeftOut = append(r.LeftOut, table.Name())
		}
	}
	fields := r.fields()
	r.Identity = slices.DeleteFunc(slices.Clone(identifying), func(field shop.Field) bool {
		return !slices.Contains(fields, field) || memory.Identity != nil && !slices.Contains(memory.Identity, field)
	})
	return nil
}

// edits are those of the source's earlier files, unless she now names their column or their field, and then her new ones.
func (s *study) edits() []columns.Edit {
	earlier := slices.Clone(s.source.memory.Chosen.Edits)
	for field, header := range s.options.Columns {
		earlier = slices.DeleteFunc(earlier, func(e columns.Edit) bool { return e.Field == field || columns.SameHeader(e.Header, header) })
	}
	for _, edit := range s.options.Edits {
		earlier = append(earlier, columns.Edit{Header: privacy.Redact(edit.Header), Field: edit.Field})
	}
	return columns.LatestEdits(earlier)
}

// rememberChoices keeps what she said of the columns, now or before, for the source's next file.
func (s *study) rememberChoices(choice columns.Choice) {
	chosen, earlier := &s.reading.Chosen, s.source.memory.Chosen
	_, totalChosen := choice.Columns[shop.FieldTotal]
	chosen.Total, chosen.SheetsLeftOut = totalChosen || earlier.Total, choice.SheetsLeftOut(s.tables)
	chosen.Edits = choice.Edits
	for _, field := range shop.Fields {
		if slices.ContainsFunc(s.reading.Layouts, func(l columns.Layout) bool { return l.Uses(field) }) {
			continue
		}
		header, given := choice.Columns[field]
		released := slices.ContainsFunc(s.reading.Layouts, func(l columns.Layout) bool { return l.Released(field) })
		if released || given && header == "" || !given && slices.Contains(earlier.FieldsLeftOut, field) {
			chosen.FieldsLeftOut = append(chosen.FieldsLeftOut, field)
		}
	}
}

// priceUnits settles whether the amounts are prices of one unit, which must be known before any is read.
func (s *study) priceUnits() {
	r, memory := &s.reading, s.source.memory
	r.Chosen.Amounts = cmp.Or(s.options.Amounts, memory.Chosen.Amounts)
	for i, layout := range r.Layouts {
		r.Layouts[i].PerUnit = r.Chosen.Amounts == shop.AmountPerUnit ||
			r.Chosen.Amounts == "" && s.tables[layout.Sheet].PricesUnits(layout, memory.Amounts)
	}
}
