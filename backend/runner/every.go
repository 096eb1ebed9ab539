package runner

import (
	"context"
	"time"
)

// Every does the work now and then at each interval, until the context is cancelled.
func Every(ctx context.Context, interval time.Duration, work func()) {
	timer := time.NewTicker(interval)
	defer timer.Stop()
	for ctx.Err() == nil {
		work()
		select {
		case <-ctx.Done():
		case <-timer.C:
		}
	}
}
