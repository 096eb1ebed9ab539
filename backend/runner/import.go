package runner

import (
	"context"
	"errors"

	"tanda/backend/labeler"
	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// ImportRunner is the one way to run an import: it claims priority, imports, looks for repeated
// orders and gives provisional labels. Its three constructors say how the callers differ.
type ImportRunner struct {
	db         *store.DB
	labeler    *labeler.Labeler // nil to give no provisional labels
	claims     bool             // it waits for unattended importing, and goes before its next file
	unattended bool             // cancelling it also stops the search for repeated orders
	paused     pausedClaim
}

// ForWindow returns the runner of the screens. An import that she pauses there stays paused, against
// ticks too, until it is resumed or undone or the runner is closed.
func ForWindow(db *store.DB, l *labeler.Labeler) *ImportRunner {
	return &ImportRunner{db: db, labeler: l, claims: true}
}

// ForCommand returns the runner of the command line. It fails as busy instead of waiting, and leaves
// provisional labels to "classify --local".
func ForCommand(db *store.DB) *ImportRunner {
	return &ImportRunner{db: db}
}

func forTick(db *store.DB, l *labeler.Labeler) *ImportRunner {
	return &ImportRunner{db: db, labeler: l, unattended: true}
}

// ImportFunc starts or resumes an import. It returns the zero Import if none began.
type ImportFunc func(context.Context) (shop.Import, error)

// ImportResult is how a run of an import ended.
type ImportResult struct {
	Import shop.Import
	// FollowUpErr is a failure of the steps after the import. The rows are stored, and a later run catches up.
	FollowUpErr error
}

// Run runs an import and the steps after it. Cancelling the context pauses the import, which is no error.
func (r *ImportRunner) Run(ctx context.Context, run ImportFunc) (ImportResult, error) {
	if r.claims {
		run = r.withClaim(run)
	}
	record, err := run(ctx)
	followUpErr := errors.Join(r.detectRepeats(ctx), r.applyRules(ctx, record))
	return ImportResult{Import: record, FollowUpErr: followUpErr}, err
}

// ReleaseStaleClaim lets unattended work go on if the import that she paused has since been undone or finished.
func (r *ImportRunner) ReleaseStaleClaim(ctx context.Context) error {
	return r.paused.releaseIfStale(ctx, r.db)
}

// Close lets unattended work continue an import that she paused.
func (r *ImportRunner) Close() { r.paused.release() }

func (r *ImportRunner) withClaim(run ImportFunc) ImportFunc {
	return func(ctx context.Context) (shop.Import, error) {
		release, err := Claim(ctx, r.db)
		if err != nil {
			if ctx.Err() != nil { // she paused it while it was waiting
				return shop.Import{}, nil
			}
			return shop.Import{}, err
		}
		record, err := run(ctx)
		switch {
		case err != nil || record.ID == 0:
			release()
		case record.State == shop.ImportPaused:
			r.paused.hold(record.ID, release)
		default:
			release()
			r.paused.release()
		}
		return record, err
	}
}

// detectRepeats runs even if nothing was imported, to catch up after a killed process. That costs almost nothing.
func (r *ImportRunner) detectRepeats(ctx context.Context) error {
	if !r.unattended { // her receipt shows the result, even if she paused
		ctx = context.WithoutCancel(ctx)
	}
	return r.db.ExplainRead(repeats.Detect(ctx, r.db))
}

func (r *ImportRunner) applyRules(ctx context.Context, record shop.Import) error {
	if r.labeler == nil || record.ID == 0 {
		return nil
	}
	if _, err := r.labeler.ApplyRules(ctx); err != nil && ctx.Err() == nil {
		return err
	}
	return nil
}
