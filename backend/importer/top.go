package importer

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/importer/planner"
	"tanda/backend/sheet"
)

// fileTop is what the first rows of each sheet show.
type fileTop struct {
	book           *sheet.Book
	tables         []columns.Table
	likelySource   planner.Source
	chosenEncoding string // by the owner, for this file or an earlier one of that source
}

// readTop finds the table of each sheet, and from the headers the source that the file is likely from.
func (im *Importer) readTop(ctx context.Context, snapshot input.Snapshot, options Options, sources planner.Sources) (fileTop, error) {
	book, tables, err := findTables(snapshot, options, sources)
	if err != nil {
		return fileTop{}, err
	}
	importedAs, err := im.db.Imports().SourceOfFile(ctx, snapshot.Version())
	if err != nil {
		return fileTop{}, err
	}
	source := sources.SharingHeaders(tables, snapshot.Origin().Name)
	if name := cmp.Or(sourceName(options.Source), importedAs); name != "" {
		source = sources.Named(name)
	}
	// Unicode is detected reliably. Only among the older encodings is her earlier choice better than a guess.
	options.Encoding = cmp.Or(options.Encoding, source.LastReading.Chosen.Encoding)
	if options.Encoding != "" && options.Encoding != book.Encoding && !strings.HasPrefix(book.Encoding, "utf") {
		book, tables, err = findTables(snapshot, options, sources)
	}
	return fileTop{book: book, tables: tables, likelySource: source, chosenEncoding: options.Encoding}, err
}

func findTables(snapshot input.Snapshot, options Options, sources planner.Sources) (*sheet.Book, []columns.Table, error) {
	book, err := snapshot.Book(sheet.Options{Password: options.Password, Encoding: options.Encoding})
	if err != nil {
		return nil, nil, err
	}
	knownHeaders := slices.Collect(maps.Values(options.Columns))
	for _, source := range sources {
		knownHeaders = slices.AppendSeq(knownHeaders, maps.Values(source.LastReading.Mapping()))
	}
	var tables []columns.Table
	for _, tab := range book.Sheets {
		table, err := columns.Peek(tab, options.HeaderRow, knownHeaders)
		if err != nil {
			return nil, nil, err
		}
		tables = append(tables, table)
	}
	return book, tables, nil
}
