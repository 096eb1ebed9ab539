package api

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

const collectEvery = 30 * time.Second

// labelling is a folder's work with Claude.
type labelling struct {
	*labeler.Labeler
	turn    sync.Mutex // her clicks and the timer wait for each other, where the folder's lock would say busy
	failure atomic.Pointer[error]
}

// step does what she asked for, if anything, and then collects and sends.
// Only her request can fail it: a failure on the way to Claude is kept for the screens, and tried again later.
func (l *labelling) step(ctx context.Context, request func() error) error {
	l.turn.Lock()
	defer l.turn.Unlock()
	if request != nil {
		if err := request(); err != nil {
			return err
		}
	}
	_, err := l.Step(ctx)
	if shop.CodeOf(err) == shop.Busy {
		err = nil // another process is doing the same work
	}
	l.failure.Store(&err)
	return nil
}

func (l *labelling) lastFailure() error {
	if err := l.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// collector keeps the batches of every open folder moving while the app is open.
type collector struct {
	folders     *folders
	preferences *preferences
	desktop     Desktop
	log         *slog.Logger
}

func (c collector) run(ctx context.Context) {
	timer := time.NewTicker(collectEvery)
	defer timer.Stop()
	for {
		for _, open := range c.folders.all() {
			if err := survive(c.log, func() error { return c.collect(ctx, &open.labelling) }); err != nil && ctx.Err() == nil {
				c.log.Error("collecting batches", "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
	}
}

func (c collector) collect(ctx context.Context, work *labelling) error {
	before, err := work.Progress(ctx)
	if err != nil || !before.Working {
		return err
	}
	if err := work.step(ctx, nil); err != nil {
		return err
	}
	after, err := work.Progress(ctx)
	if err == nil && c.desktop != nil && after.Labelled > before.Labelled && !after.Working {
		c.desktop.Notify("Tanda", c.preferences.language().Say("app.labels_arrived", nil))
	}
	return err
}
