package importer

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/importer/writer"
	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// prepared is all that is decided before the first write. A preview and an import share it.
type prepared struct {
	snapshot input.Snapshot
	stream   parse.Stream
	tables   []columns.Table
	source   planner.Source
	plan     *planner.Plan
	texts    *writer.TextIndex

	// A resumed import has none of these.
	spool         *parse.Spool
	statedCents   shop.Maybe[int64]
	reread        int // stored lines that came from these rows under another reading, and are replaced
	found         planner.Findings
	likeness      planner.Likeness
	choices       planner.ColumnChoices
	last          parse.Reading // that the columns were chosen from
	stranger      bool          // its source is unknown, and Tanda has data
	newSourceName string        // for the file, should it be another shop's
}

// prepare decides how the snapshot is read and what each row is, and writes nothing.
// If it stops at a question for the owner, it also returns what it had decided by then.
func (im *Importer) prepare(ctx context.Context, snapshot input.Snapshot, options Options) (_ prepared, err error) {
	secrets, err := im.loadSecrets(ctx)
	if err != nil {
		return prepared{}, err
	}
	sources, err := im.loadSources(ctx)
	if err != nil {
		return prepared{}, err
	}
	defer func() { err = input.ChangedOr(snapshot, err) }()
	options.Source = cmp.Or(options.Source, snapshot.Origin().Source)

	top, err := im.readTop(ctx, snapshot, options, sources)
	if err != nil {
		return prepared{}, err
	}
	if err := im.refuseOwnExport(ctx, snapshot, top.tables); err != nil {
		return prepared{}, err
	}
	choices := planner.ColumnChoices{
		Sheets: options.Sheets, Columns: options.Columns, Edits: options.Edits, Amounts: options.Amounts,
		Kind: options.Kind, Filters: options.Filters, Year: options.Year, FillDates: options.FillDates, Reread: options.Reread,
		SavedAt: snapshot.SavedAt(), File: snapshot.Origin().Name,
	}
	reading, err := im.chooseReading(ctx, snapshot, &top, choices, options, sources)
	reading.Encoding, reading.Chosen.Encoding = top.book.Encoding, top.chosenEncoding
	ready := prepared{
		snapshot: snapshot, tables: top.tables, source: top.likelySource, choices: choices, last: top.likelySource.LastReading,
		stream: parse.Stream{Book: top.book, Reading: reading, Secrets: secrets},
	}
	if err != nil {
		return ready, err
	}

	scanned, err := im.scan(ctx, scanRequest{
		stream: ready.stream, tables: top.tables, sources: sources, likelySource: top.likelySource,
		chosen: columns.Conventions{DateOrder: options.DateOrder, DecimalMark: options.DecimalMark},
	})
	ready.stream.Reading = scanned.reading
	if err != nil {
		return ready, err
	}
	ready.texts, ready.spool, ready.statedCents = scanned.texts, scanned.spool, scanned.file.StatedCents

	misread, err := im.findMisread(ctx, ready, scanned)
	if err != nil {
		return ready, err
	}
	scanned.stored[ready.source.ID] = misread.Withhold(scanned.stored[ready.source.ID])

	ready.source, ready.stream.Reading.Period, err = im.chooseSource(ctx, scanned, sources, top.likelySource, options)
	if err != nil {
		return ready, err
	}
	ready.stream.Reading = planner.ChooseKinds(ready.stream.Reading, scanned.file, options.Rows, ready.source.LastReading)

	lastLine, _, err := im.db.Lines().LastIDs(ctx)
	if err != nil {
		return ready, err
	}
	known := scanned.stored[ready.source.ID]
	if at := slices.IndexFunc(sources, func(s planner.Source) bool { return s.Delivered }); at >= 0 {
		known = scanned.stored[sources[at].ID].SharedWith(scanned.file, known)
	}
	ready.plan = planner.Match(scanned.file, known, ready.stream.Reading, lastLine)
	ready.found = planner.Find(scanned.file, ready.stream.Reading, ready.plan)
	ready.likeness = planner.Compare(scanned.file, scanned.stored[ready.source.ID], ready.stream.Reading.Period)
	ready.stranger = isStranger(ready.source, known, scanned.stored)
	ready.newSourceName = sources.NewFor(snapshot.Origin().Name).Name
	ready.reread, err = im.settleStored(ctx, ready, misread, options)
	return ready, err
}

// chooseSource decides whose orders these are and how often their ids restart.
// It fails with a question if known ids have come back with other dates.
func (im *Importer) chooseSource(
	ctx context.Context, scanned scanResult, sources planner.Sources, likely planner.Source, options Options,
) (planner.Source, shop.Period, error) {
	source, inFile := likely, planner.FilePeriod(scanned.file, options.IDs)
	if source.Delivered {
		return source, inFile, shop.Fail(shop.Refused, "queue.source_is_webhook", shop.Facts{"Source": source.Name})
	}
	if options.Source == "" {
		source = sources.SharingOrders(scanned.file, scanned.stored, inFile, likely)
	}
	period, conflict := planner.ChoosePeriod(scanned.file, scanned.stored[source.ID], inFile, source.LastReading.Period, options.IDs)
	if conflict != nil {
		return source, period, im.idsReusedError(ctx, source, conflict)
	}
	source, err := sources.Renamed(source, cmp.Or(sourceName(options.Rename), source.Name))
	return source, period, err
}

func (im *Importer) idsReusedError(ctx context.Context, source planner.Source, conflict *planner.Conflict) error {
	lines, err := im.db.Lines().OfOrders(ctx, []int64{conflict.Order})
	if len(lines) == 0 {
		return cmp.Or(err, error(shop.Fail(shop.Busy, "store.busy", nil))) // undone during a preview
	}
	return shop.Fail(shop.IDsReused, "import.ids_reused", shop.Facts{
		"Number": lines[0].Number, "StoredDate": conflict.StoredDate.String(), "FileDate": conflict.FileDate.String(), "Source": source.Name,
	})
}

// isStranger reports whether Tanda has data, and none of it from that source. Known is
// the source's lines, which may all have come by webhook first.
func isStranger(source planner.Source, known planner.Lines, stored map[int64]planner.Lines) bool {
	for _, lines := range stored {
		if len(lines) > 0 {
			return source.ID == 0 || len(known) == 0
		}
	}
	return false
}

// sourceName is a name that the owner typed, as it may be stored.
func sourceName(typed string) string { return privacy.Redact(strings.TrimSpace(typed)) }

// newRecord returns the import before its first chunk. Unless chunkRows is positive, the plan chooses the size.
func (p prepared) newRecord(chunkRows int) shop.Import {
	origin := p.snapshot.Origin()
	return shop.Import{
		State: shop.ImportPaused, File: origin.Name, Path: origin.Path, Hash: p.snapshot.Version(), Source: p.source.Name, Kind: p.stream.Reading.Kind(),
		FileRows: len(p.plan.Rows), ChunkRows: cmp.Or(max(chunkRows, 0), p.plan.ChunkRows()),
		SheetsLeftOut: p.stream.Reading.LeftOut, SumCents: p.plan.SumCents, StatedCents: p.statedCents,
	}
}
