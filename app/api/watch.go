package api

import (
	"context"
	"time"

	"tanda/backend/runner"
)

// WatchStatus is the state of the unattended work.
type WatchStatus struct {
	Folder        string        `json:"folder"`  // empty if none is watched
	Missing       *Failure      `json:"missing"` // the folder cannot be read
	Files         []WatchedFile `json:"files"`   // those that wait for her, oldest first
	LastScheduled *ScheduledRun `json:"last_scheduled"`
}

// ScheduledRun is a tick that the system's scheduler started.
type ScheduledRun struct {
	At         time.Time `json:"at"`
	KeyReached bool      `json:"key_reached"`
}

// WatchedFileID names a WatchedFile. watch/open puts it among the picked files, for its preview.
type WatchedFileID struct {
	ID string `json:"id"`
}

// WatchedFile is a file of the watched folder that is not imported without her.
type WatchedFile struct {
	WatchedFileID
	Name string  `json:"name"`
	Why  Failure `json:"why"`
}

// WatchRequest names the folder to watch, as typed in a browser. In the window, use watch/choose.
type WatchRequest struct {
	Folder string `json:"folder"`
}

type watchRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	desktop     Desktop
}

func (w watchRoutes) register(r routes) {
	handle(r, "watch/status", inOwn(w.folders, w.status))
	handle(r, "watch/set", inOwn(w.folders, w.set))
	handle(r, "watch/choose", inOwn(w.folders, w.choose))
	handle(r, "watch/off", inOwn(w.folders, w.off))
	handle(r, "watch/open", inOwn(w.folders, w.open))
	handle(r, "watch/decline", inOwn(w.folders, w.decline))
}

func (w watchRoutes) status(ctx context.Context, own *folder, _ None) (WatchStatus, error) {
	watching, err := runner.Watched(ctx, own.db)
	if err != nil {
		return WatchStatus{}, err
	}
	language := w.preferences.language()
	status := WatchStatus{Folder: watching.Folder}
	if watching.Missing {
		status.Missing = explain(watching.WhyMissing(), language)
	}
	for _, held := range watching.Held {
		status.Files = append(status.Files, WatchedFile{WatchedFileID{held.ID}, held.Name, *explain(held.Why(), language)})
	}
	last, err := runner.LastScheduledTick.Get(ctx, own.db)
	if last != nil {
		status.LastScheduled = &ScheduledRun{last.At, last.KeyReached}
	}
	return status, err
}

func (w watchRoutes) set(ctx context.Context, own *folder, request WatchRequest) (WatchStatus, error) {
	if err := runner.Watch(ctx, own.db, request.Folder); err != nil {
		return WatchStatus{}, err
	}
	w.folders.wake()
	return w.status(ctx, own, None{})
}

func (w watchRoutes) choose(ctx context.Context, own *folder, _ None) (WatchStatus, error) {
	if w.desktop == nil {
		return WatchStatus{}, badRequest("watch/choose")
	}
	path, err := w.desktop.ChooseFolder(w.preferences.language().Say("watch.choose", nil))
	switch {
	case err != nil:
		return WatchStatus{}, err
	case path == "":
		return w.status(ctx, own, None{})
	}
	return w.set(ctx, own, WatchRequest{path})
}

func (w watchRoutes) off(ctx context.Context, own *folder, _ None) (WatchStatus, error) {
	if err := runner.Unwatch(ctx, own.db); err != nil {
		return WatchStatus{}, err
	}
	return w.status(ctx, own, None{})
}

func (w watchRoutes) open(ctx context.Context, own *folder, request WatchedFileID) (Waiting, error) {
	held, err := runner.FindHeld(ctx, own.db, request.ID)
	if err != nil {
		return Waiting{}, err
	}
	return offer(w.folders, w.inbox, onDisk([]string{held.Path})), nil
}

func (w watchRoutes) decline(ctx context.Context, own *folder, request WatchedFileID) (WatchStatus, error) {
	if err := runner.Decline(ctx, own.db, request.ID); err != nil {
		return WatchStatus{}, err
	}
	return w.status(ctx, own, None{})
}
