// Package schedule asks the system to run a tick every five minutes: cron, launchd or Task Scheduler.
//
// Each data folder has one entry of its own. Nothing is stored in the folder: the system is asked, so the
// answer stays true after a restore on another computer.
package schedule

import (
	"context"
	"runtime"
	"sync"
)

const everyMinutes = 5

// scheduler is one system's way to keep a job. Adding and removing can both be repeated.
type scheduler interface {
	has(context.Context, job) (bool, error)
	add(context.Context, job) error
	remove(context.Context, job) error
}

func systemScheduler() scheduler {
	switch runtime.GOOS {
	case "darwin":
		return launchd{}
	case "windows":
		return taskScheduler{}
	}
	return cron{}
}

// changing keeps apart two changes, each of which reads before it writes.
var changing sync.Mutex

// IsOn reports whether a data folder's tick is registered.
func IsOn(ctx context.Context, folder string) (bool, error) {
	j, err := jobFor(folder)
	if err != nil {
		return false, err
	}
	return systemScheduler().has(ctx, j)
}

// Set registers a data folder's tick, or takes it away. Registering it again points it at the running program.
func Set(ctx context.Context, folder string, on bool) error {
	j, err := jobFor(folder)
	if err != nil {
		return err
	}
	changing.Lock()
	defer changing.Unlock()
	ctx = context.WithoutCancel(ctx) // half a change is worse than either state
	if !on {
		return systemScheduler().remove(ctx, j)
	}
	if err := j.check(); err != nil {
		return err
	}
	return systemScheduler().add(ctx, j)
}
