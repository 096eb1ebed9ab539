package api

import (
	"context"

	"tanda/backend/runner"
)

// keepSheetsFresh refreshes every sheet on opening, and then those that are due. It has a loop
// of its own, since a download can take minutes.
func (b background) keepSheetsFresh(ctx context.Context) {
	opening := true
	runner.Every(ctx, backgroundInterval, func() {
		if b.refreshSheets(ctx, opening) != runner.Busy {
			opening = false
		}
	})
}

func (b background) refreshSheets(ctx context.Context, opening bool) runner.State {
	own, err := b.folders.ownFolder()
	if err != nil { // the screens say why, and it may open later
		return runner.Busy
	}
	var state runner.State
	b.logFailure(ctx, "refreshing sheets", func() (err error) {
		state, err = runner.RefreshSheets(ctx, own.db, own.labelling.Labeler, runner.Bounds{WatchedOnly: true, Opening: opening})
		return err
	})
	if state == runner.Worked {
		b.folders.wake() // to announce its alerts, and send its comments if sending is automatic
	}
	return state
}
