package importer

import (
	"context"

	"tanda/backend/importer/planner"
	"tanda/backend/shop"
)

// settleStored decides what becomes of the stored lines that the plan pairs with no row.
// It returns how many of them came from these rows under another reading, and are replaced.
func (im *Importer) settleStored(ctx context.Context, ready prepared, misread *planner.Misread, options Options) (replaced int, err error) {
	if options.Absent != "" && options.Absent != KeepAbsent && options.Absent != RemoveAbsent {
		return 0, shop.Fail(shop.Usage, "absent.no_such_choice", nil)
	}
	replaced, err = im.replaceEarlier(ctx, ready, misread)
	if err != nil || len(ready.plan.Absent) == 0 {
		return replaced, err
	}
	kept, err := im.db.Lines().Kept(ctx)
	ready.plan.DropAbsent(kept)
	ready.plan.KeepAbsent, ready.plan.RemoveAbsent = options.Absent == KeepAbsent, options.Absent == RemoveAbsent
	return replaced, err
}

// absentRows returns how many stored rows the file no longer holds, whatever she chose for them, and the earliest of them.
func (im *Importer) absentRows(ctx context.Context, plan *planner.Plan) (int, []shop.Values, error) {
	rows, err := im.db.Lines().Values(ctx, plan.Absent, listedPerOutcome)
	return len(plan.Absent), rows, err
}
