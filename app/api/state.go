package api

import (
	"context"
	"fmt"

	"tanda/backend/repeats"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// State is what the screens need to decide what to show. Asking for it never fails.
type State struct {
	Version     string      `json:"version"`
	Window      bool        `json:"window"` // false in a browser
	Preferences Preferences `json:"preferences"`
	Folder      string      `json:"folder"`
	Failure     *Failure    `json:"failure"` // the data cannot be opened or read
	Sample      bool        `json:"sample"`  // the data on show is the sample's

	HasOrders   bool         `json:"has_orders"`
	HasComments bool         `json:"has_comments"`
	Repeats     bool         `json:"repeats"` // there are copies or suspects to show
	Unfinished  *shop.Import `json:"unfinished"`
	Importing   bool         `json:"importing"` // this app is running an import: see import/progress
	Files       []PickedFile `json:"files"`     // those that wait to be imported
}

// Revision changes when orders or labels do, whichever process changed them. It is cheap enough to poll.
type Revision struct {
	Token string `json:"token"`
}

type stateRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	window      bool
	version     string
}

func (s stateRoutes) register(r routes) {
	handle(r, "app/state", s.state)
	handle(r, "app/revision", inShown(s.folders, s.revision))
}

func (stateRoutes) revision(ctx context.Context, shown *folder, _ None) (Revision, error) {
	revisions, err := store.ReadRevisions(ctx, shown.db.Reader())
	if err != nil {
		return Revision{}, err
	}
	unfinished, _, err := shown.db.Imports().Unfinished(ctx)
	return Revision{fmt.Sprint(revisions.Orders, revisions.Labels, unfinished.ID, unfinished.Chunks)}, err
}

func (s stateRoutes) state(ctx context.Context, _ None) (State, error) {
	if lasting := context.WithoutCancel(ctx); s.folders.reconnect(lasting) {
		s.preferences.load(lasting)
		s.folders.wake()
	}
	state := State{
		Version: s.version, Window: s.window, Preferences: s.preferences.get(), Folder: s.folders.path, Files: s.inbox.waiting().Files,
	}
	state.Failure = explain(s.readData(ctx, &state), state.Preferences.Language)
	return state, nil
}

func (s stateRoutes) readData(ctx context.Context, state *State) error {
	shown, err := s.folders.shown()
	if err != nil {
		return err
	}
	state.Sample = s.folders.isSample(shown)
	state.Importing = shown.job.status().running
	state.HasOrders, state.HasComments, err = shown.db.Holds(ctx)
	if err != nil {
		return err
	}
	state.Repeats, err = repeats.Any(ctx, shown.db)
	if err != nil {
		return shown.db.ExplainRead(err)
	}
	unfinished, found, err := shown.db.Imports().Unfinished(ctx)
	if found {
		state.Unfinished = &unfinished
	}
	return err
}
