package api

import (
	"context"
	"log/slog"
	"sync"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// importWork is one run of an import, new or resumed.
type importWork func(context.Context, importer.Run) (shop.Import, error)

// jobStatus is the progress of the latest run, or how it ended.
type jobStatus struct {
	running bool
	record  *shop.Import // nil until the file has been read through
	err     error
	work    importWork
}

// pausedAt reports whether the run was paused in the unfinished import, or before there was one.
func (s jobStatus) pausedAt(unfinished shop.Import) bool {
	if s.work == nil || s.err != nil {
		return false
	}
	if s.record == nil {
		return unfinished.ID == 0
	}
	return s.record.ID == unfinished.ID
}

// importJob runs an import apart from the call that started it. The zero value is idle.
type importJob struct {
	mu     sync.Mutex
	latest jobStatus
	cancel context.CancelFunc
	ended  chan struct{}
}

func (j *importJob) start(log *slog.Logger, work importWork) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.latest.running {
		return shop.Fail(shop.Busy, "app.already_importing", nil)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	j.latest = jobStatus{running: true, work: work}
	j.cancel, j.ended = cancel, ended
	go func() {
		defer close(ended)
		defer cancel()
		j.end(survive(log, func() error {
			record, err := work(ctx, importer.Run{Progress: j.report})
			j.report(record)
			return err
		}))
	}()
	return nil
}

func (j *importJob) report(record shop.Import) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if record.ID != 0 {
		j.latest.record = &record
	}
}

func (j *importJob) end(err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.latest.running, j.latest.err = false, err
}

func (j *importJob) status() jobStatus {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.latest
}

// pause returns once the current chunk is stored.
func (j *importJob) pause() {
	j.mu.Lock()
	cancel, ended := j.cancel, j.ended
	j.mu.Unlock()
	if cancel != nil {
		cancel()
		<-ended
	}
}
