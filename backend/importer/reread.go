package importer

import (
	"context"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
)

// replaceMisread keeps a new reading from doubling the rows of an old one. A row with no id is known by its values,
// so under another date order or other columns it looks new. The file is therefore also read as its source's
// earlier files were. It amends the plan, and returns how many stored lines that now replaces.
func (im *Importer) replaceMisread(ctx context.Context, ready prepared) (replaced int, err error) {
	if ready.source.ID == 0 || !ready.plan.AddsLines() {
		return 0, nil
	}
	imports, err := im.db.Imports().OfSource(ctx, ready.source.ID)
	if err != nil {
		return 0, err
	}
	current, replacer := ready.stream.Reading, planner.NewReplacer(ready.plan, ready.stream.Reading)
	plans := map[string]*planner.Plan{} // by reading, since most of a source's files share one
	for _, earlier := range imports {
		old, err := parse.DecodeReading(earlier.Reading)
		if err != nil {
			return 0, err
		}
		old = planner.ReadAs(old, current, ready.tables)
		if !ready.plan.MayDouble(old, current) {
			continue
		}
		lines, err := im.db.Imports().LinesOf(ctx, earlier.ID)
		if err != nil {
			return 0, err
		}
		if len(lines) == 0 || len(lines) >= 2*len(ready.plan.Rows) {
			continue
		}
		key := string(earlier.Reading)
		if plans[key] == nil {
			plans[key], err = im.planAs(ctx, ready, old)
			if err != nil {
				return 0, err
			}
		}
		replaced += replacer.Replace(lines, old, plans[key])
	}
	return replaced, nil
}

// planAs returns the plan that the file would have under another reading.
func (im *Importer) planAs(ctx context.Context, ready prepared, other parse.Reading) (*planner.Plan, error) {
	stream := ready.stream
	stream.Reading = other
	scan, err := planner.Scan(stream.From(ctx, 0), other)
	if err != nil {
		return nil, err
	}
	stored, err := im.loadLines(ctx, other, planner.Sources{ready.source}, ready.texts)
	if err != nil {
		return nil, err
	}
	return planner.Match(scan, stored[ready.source.ID], other, 0), nil
}
