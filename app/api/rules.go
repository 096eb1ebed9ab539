package api

import (
	"context"
	"log/slog"
	"time"
)

// rulesAtStart is how long the window waits for provisional labels. The background work gives the rest.
const rulesAtStart = 200 * time.Millisecond

// applyRules gives the folder's new comments provisional labels. A failure stops nothing: the next pass tries again.
func (f *folder) applyRules(ctx context.Context, log *slog.Logger) {
	err := survive(log, func() error {
		_, err := f.labelling.ApplyRules(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		log.Error("applying the rules", "error", err)
	}
}

// applyRulesBetweenImports does nothing during an import, when new labels would make the screens reload and slow it down.
func (f *folder) applyRulesBetweenImports(ctx context.Context, log *slog.Logger) {
	if running, _ := f.db.ImportRunning(ctx, f.db.Reader()); !running { // a failure to read fails the rules too
		f.applyRules(ctx, log)
	}
}
