package importer

import (
	"context"
	"slices"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/input"
	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
)

// chooseReading starts a reading with its sheets and columns. A source whose rows were stored under an outdated reading
// keeps it, unless the present rules agree with it or the owner takes theirs. The top and the sources are amended to fit.
func (im *Importer) chooseReading(
	ctx context.Context, snapshot input.Snapshot, top *fileTop, choices planner.ColumnChoices, options Options, sources planner.Sources,
) (parse.Reading, error) {
	before, err := top.tablesAsBefore(snapshot.Origin().Name, options, sources)
	if err != nil {
		return parse.Reading{}, err
	}
	last := top.likelySource.LastReading
	if before == nil && (!planner.IsOutdated(last) || !options.rereads()) {
		return planner.ChooseColumns(top.tables, choices, last)
	}
	imports, err := im.db.Imports().OfSource(ctx, top.likelySource.ID)
	if err != nil {
		return parse.Reading{}, err
	}
	options.Encoding = top.book.Encoding
	_, tables, err := findTables(snapshot, options, nil) // the headers that the source remembers may be the mistake
	if err != nil {
		return parse.Reading{}, err
	}

	hers := planner.OwnersPart(last)
	fresh, freshErr := planner.ChooseColumns(tables, choices, hers)
	if before != nil {
		kept, keptErr := planner.KeepReading(before, choices, last)
		kept.Conventions = last.Conventions
		switch {
		case keptErr == nil && freshErr == nil && planner.ReadAlike(tables, fresh, kept):
			top.tables, fresh.Identity = tables, kept.Identity
			return fresh, nil
		case len(imports) > 0 && !options.rereads():
			top.tables = before
			return kept, keptErr
		}
	}
	top.tables, top.likelySource.LastReading = tables, hers
	sources[slices.IndexFunc(sources, func(s planner.Source) bool { return s.ID == top.likelySource.ID })] = top.likelySource
	return fresh, freshErr
}

// tablesAsBefore returns the tables as the outdated reading of the file's source finds them, or nil if there is none.
// A file that seems to be of no source may be known by the row that such a reading took for its header, or if it took none by its name.
func (top *fileTop) tablesAsBefore(file string, options Options, sources planner.Sources) ([]columns.Table, error) {
	if top.likelySource.ID != 0 || options.Source != "" {
		sources = planner.Sources{top.likelySource}
	}
	for _, source := range sources {
		if !planner.IsOutdated(source.LastReading) {
			continue
		}
		if top.likelySource.ID == 0 && source.LastReading.Layouts[0].HeaderRow == 0 && !strings.HasPrefix(file, source.Name+".") {
			continue
		}
		before, err := planner.TablesAsBefore(top.tables, source.LastReading)
		if err != nil {
			return nil, err
		}
		if before != nil {
			top.likelySource = source
			if options.HeaderRow != 0 {
				return top.tables, nil
			}
			return before, nil
		}
	}
	return nil, nil
}

func (o Options) rereads() bool { return o.Reread != nil && *o.Reread }

// keptReading returns the ID of the offer of a new reading, if she turns it down.
func (o Options) keptReading() []string {
	if o.Reread == nil || *o.Reread {
		return nil
	}
	return []string{rivalID(columns.Change{Reread: o.Reread}, columns.Change{Reread: new(true)})}
}
