package importer

import (
	"context"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
)

// findMisread returns the lines of the file's likely source that outdated readings made of this file's rows.
func (im *Importer) findMisread(ctx context.Context, ready prepared) (*planner.Misread, error) {
	imports, err := im.db.Imports().OfSource(ctx, ready.source.ID)
	if err != nil {
		return nil, err
	}
	misread, current := new(planner.Misread), ready.stream.Reading
	plans := map[string]*planner.Plan{} // by reading, since most of a source's files share one
	for _, earlier := range imports {
		old, err := parse.DecodeReading(earlier.Reading)
		if err != nil {
			return nil, err
		}
		sameFile := earlier.Hash == ready.snapshot.Version() && len(ready.choices.Sheets) == 0
		if !planner.IsOutdated(old) || !sameFile && planner.IsOutdated(current) {
			continue
		}
		oldPlan, tried := plans[string(earlier.Reading)]
		if !sameFile && !tried {
			if oldPlan, err = im.planAsBefore(ctx, ready, old); err != nil {
				return nil, err
			}
			plans[string(earlier.Reading)] = oldPlan
		}
		if !sameFile && oldPlan == nil {
			continue
		}
		lines, err := im.db.Imports().LinesOf(ctx, earlier.ID)
		if err != nil {
			return nil, err
		}
		if !sameFile {
			lines = planner.LinesOfSameSheet(lines, old, oldPlan)
		}
		misread.Add(lines, old, current)
	}
	return misread, nil
}

// planAsBefore returns the plan that the file has under an outdated reading, or nil if that cannot read it or changes nothing.
func (im *Importer) planAsBefore(ctx context.Context, ready prepared, old parse.Reading) (*planner.Plan, error) {
	tables, err := planner.TablesAsBefore(ready.tables, old)
	if err != nil || tables == nil {
		return nil, err
	}
	kept, unreadable := planner.KeepReading(tables, planner.ColumnChoices{Sheets: ready.choices.Sheets}, old)
	if unreadable == nil && !planner.ReadAlike(tables, kept, ready.stream.Reading) {
		old.Layouts, old.Identity = kept.Layouts, kept.Identity
		return im.planAs(ctx, ready, old)
	}
	return nil, nil
}

// replaceEarlier makes the plan replace the lines that any other reading made of the file's rows, and counts them.
func (im *Importer) replaceEarlier(ctx context.Context, ready prepared, misread *planner.Misread) (int, error) {
	withheld := misread.RemoveWithheld(ready.plan)
	// Until she takes the new reading, a line goes only so that it is not counted twice.
	removes := !planner.IsOutdated(ready.last) || ready.choices.Reread != nil && *ready.choices.Reread || ready.plan.AddsLines()
	replaced, err := im.replaceMisread(ctx, ready)
	if removes {
		replaced += misread.RemoveUnpaired(ready.plan)
	}
	return withheld + replaced, err
}
