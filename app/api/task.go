package api

import (
	"context"
	"log/slog"
)

// task is work that outlives the call that started it. A nil task is one that never started.
type task struct {
	cancel context.CancelFunc
	ended  chan None
}

func startTask(ctx context.Context, log *slog.Logger, what string, work func(context.Context) error) *task {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	t := &task{cancel, make(chan None)}
	go func() {
		defer close(t.ended)
		defer cancel()
		if err := survive(log, func() error { return work(ctx) }); err != nil && ctx.Err() == nil {
			log.ErrorContext(ctx, "background work failed", "work", what, "error", err)
		}
	}()
	return t
}

func (t *task) running() bool {
	if t == nil {
		return false
	}
	select {
	case <-t.ended:
		return false
	default:
		return true
	}
}

// stop cancels the work and waits for its end.
func (t *task) stop() {
	if t != nil {
		t.cancel()
		<-t.ended
	}
}
