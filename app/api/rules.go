package api

import (
	"context"
	"log/slog"

	"tanda/backend/importer"
	"tanda/backend/runner"
	"tanda/backend/shop"
)

// applyRules gives the folder's new comments provisional labels. A failure stops nothing: the collector tries again.
func (f *folder) applyRules(ctx context.Context, log *slog.Logger) {
	err := survive(log, func() error {
		_, err := f.labelling.ApplyRules(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		log.Error("applying the rules", "error", err)
	}
}

// thenRules makes the labelling part of an import's run, so that the labels are there when the receipt is.
func (f *folder) thenRules(log *slog.Logger, work importWork) importWork {
	return func(ctx context.Context, run importer.Run) (shop.Import, error) {
		record, err := work(ctx, run)
		if err := runner.AfterImport(context.WithoutCancel(ctx), f.db); err != nil {
			log.ErrorContext(ctx, "the search for repeated orders waits for the next run", "error", err)
		}
		f.applyRules(ctx, log)
		return record, err
	}
}
