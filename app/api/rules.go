package api

import (
	"context"
	"log/slog"
	"time"

	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

// rulesAtStart is how long the window waits for provisional labels. The background work gives the rest.
const rulesAtStart = 200 * time.Millisecond

// applyRules gives the folder's new comments provisional labels. A failure stops nothing: the next turn tries again.
func (f *folder) applyRules(ctx context.Context, log *slog.Logger) {
	err := survive(log, func() error {
		_, err := f.labelling.ApplyRules(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		log.Error("applying the rules", "error", err)
	}
}

// applyRulesBetweenImports spares the screens, which would read every label again while an import has the processor.
func (f *folder) applyRulesBetweenImports(ctx context.Context, log *slog.Logger) {
	if running, _ := f.db.ImportRunning(ctx, f.db.Reader()); !running { // a failure to read fails the rules too
		f.applyRules(ctx, log)
	}
}

// whole adds what surrounds a run of hers. Labels and alerts are part of it, so that they are there when the receipt is.
func (i importRoutes) whole(shown *folder, work importWork) importWork {
	return func(ctx context.Context, run importer.Run) (shop.Import, error) {
		defer i.folders.wake() // to announce its alerts, and send its comments under her standing consent
		record, err := shown.runFirst(ctx, work, run)
		if err := runner.AfterImport(context.WithoutCancel(ctx), shown.db); err != nil {
			i.log.ErrorContext(ctx, "the search for repeated orders waits for the next run", "error", err)
		}
		shown.applyRules(ctx, i.log)
		return record, err
	}
}
