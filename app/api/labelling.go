package api

import (
	"context"
	"sync"
	"sync/atomic"

	"tanda/backend/labeler"
	"tanda/backend/runner"
	"tanda/backend/store"
)

// labelling is a folder's work with Claude.
type labelling struct {
	*labeler.Labeler
	failure atomic.Pointer[error]

	// mu makes her clicks and the timer wait for each other, where the labeler's lock would fail as busy.
	// Her folder and the sample's share it, as they share that lock.
	mu *sync.Mutex
}

// labelFunc is runner.Label or runner.LabelNow.
type labelFunc func(context.Context, *store.DB, *labeler.Labeler) (runner.Labelling, error)

// label runs one pass of the work with Claude, and keeps its failure for the screens.
func (f *folder) label(ctx context.Context, run labelFunc) (runner.Labelling, error) {
	f.labelling.mu.Lock()
	defer f.labelling.mu.Unlock()
	result, err := run(ctx, f.db, f.labelling.Labeler)
	if ctx.Err() == nil && (err != nil || !result.BackingOff) { // a skipped sending does not show that the failure has passed
		f.labelling.failure.Store(&err)
	}
	return result, err
}

func (l *labelling) lastFailure() error {
	if err := l.failure.Load(); err != nil {
		return *err
	}
	return nil
}

func (l *labelling) forgetFailure() { l.failure.Store(nil) }

// retryLabelling follows a change of key or budget: work that was stuck is tried again at once, with its failure forgotten.
func (f *folders) retryLabelling(ctx context.Context) error {
	for _, open := range f.all() {
		progress, err := open.labelling.Progress(ctx)
		if err != nil {
			return err
		}
		if progress.Queued == 0 && open.labelling.lastFailure() == nil {
			continue
		}
		if err := runner.ResetLabellingBackoff(ctx, open.db); err != nil {
			return err
		}
		open.labelling.forgetFailure()
		f.wake()
	}
	return nil
}
