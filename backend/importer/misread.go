package importer

import (
	"context"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
)

// findMisread returns the lines of the file's likely source that outdated readings made of this file's rows.
func (im *Importer) findMisread(ctx context.Context, ready prepared, scanned scanResult) (*planner.Misread, error) {
	imports, err := im.db.Imports().OfSource(ctx, ready.source.ID)
	if err != nil {
		return nil, err
	}
	misread := new(planner.Misread)
	held := map[string]*planner.HeldLines{} // by reading, since most of a source's files share one
	for _, earlier := range imports {
		old, err := parse.DecodeReading(earlier.Reading)
		if err != nil {
			return nil, err
		}
		if !planner.IsOutdated(old) {
			continue
		}
		sameFile, key := earlier.Hash == ready.snapshot.Version() && len(ready.choices.Sheets) == 0, string(earlier.Reading)
		if !sameFile && held[key] == nil {
			if held[key], err = im.heldLines(ctx, ready, scanned, old); err != nil {
				return nil, err
			}
		}
		if !sameFile && held[key].IsEmpty() {
			continue
		}
		lines, err := im.db.Imports().LinesOf(ctx, earlier.ID)
		if err != nil {
			return nil, err
		}
		if !sameFile {
			lines = held[key].OfSameSheet(lines)
		}
		misread.Add(lines, old, ready.stream.Reading)
	}
	return misread, nil
}

// heldLines finds the stored lines that the file holds, as an outdated reading would see it.
// It looks for none where that reading is the current one, since the plan itself then pairs them.
func (im *Importer) heldLines(ctx context.Context, ready prepared, scanned scanResult, old parse.Reading) (*planner.HeldLines, error) {
	held := new(planner.HeldLines)
	tables, err := planner.TablesAsBefore(ready.tables, old)
	if err != nil {
		return nil, err
	}
	if !planner.HasHeadersOf(tables, old) { // its cells may be split otherwise now, so no reading brings back the old values
		held.AddByFigures(scanned.file, scanned.stored[ready.source.ID])
	}
	if tables == nil || planner.IsOutdated(ready.stream.Reading) {
		return held, nil
	}
	kept, unreadable := planner.KeepReading(tables, planner.ColumnChoices{Sheets: ready.choices.Sheets}, old)
	if unreadable == nil && !planner.ReadAlike(tables, kept, ready.stream.Reading) {
		old.Layouts, old.Identity = kept.Layouts, kept.Identity
		plan, err := im.planAs(ctx, ready, old)
		if err != nil {
			return nil, err
		}
		held.AddByPlan(plan, old)
	}
	return held, nil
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
