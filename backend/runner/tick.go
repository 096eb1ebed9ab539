// Package runner runs imports, and does the work that needs nobody present: it continues imports, imports new
// files from the watched folder and keeps batches moving. All its progress is stored, so any process can continue it.
//
// Every import goes through an ImportRunner. A Tick is one pass of ImportPending, RefreshSheets, Label and
// UpdateUrgentAlerts. The window calls those itself, and uses Claim to go before them.
package runner

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// State is the result of a pass of work.
type State string

// The states of a pass.
const (
	Worked State = "worked"
	Idle   State = "idle"
	Busy   State = "busy" // it did nothing, because another process was at that work
)

// TickRecord is what is kept of a tick.
type TickRecord struct {
	At         time.Time `json:"at"`
	State      State     `json:"state"`
	Scheduled  bool      `json:"scheduled"`   // the system's scheduler started it
	KeyReached bool      `json:"key_reached"` // it could read the API key
	Failure    shop.Code `json:"failure,omitempty"`
}

// The latest tick, and the latest that the scheduler started. Each is nil until there is one.
var (
	LastTick          = store.Setting[*TickRecord]{Name: "last_tick"}
	LastScheduledTick = store.Setting[*TickRecord]{Name: "last_scheduled_tick"}
)

// Tick does one bounded piece of each kind of work, and records that it ran. A failure of
// one kind holds up no other, and the first is returned.
func Tick(ctx context.Context, db *store.DB, keys *keychain.Keychain, bounds Bounds, scheduled bool) (TickRecord, error) {
	own := labeler.New(db, keys)
	imports, importErr := ImportPending(ctx, db, own, bounds)
	delivered, deliveredErr := catchUpOnDeliveries(ctx, db, own)
	sheets, sheetErr := RefreshSheets(ctx, db, own, bounds)
	labels, labelErr := Label(ctx, db, own)
	_, urgentErr := outcome(ctx, false, UpdateUrgentAlerts(ctx, db, insights.New(db)))
	sample, sampleErr := labelSample(ctx, own)
	failure := cmp.Or(importErr, deliveredErr, sheetErr, labelErr, urgentErr, sampleErr)

	_, source := keys.Key()
	record := TickRecord{At: db.Now(), State: Idle, Scheduled: scheduled, KeyReached: source != keychain.None, Failure: shop.CodeOf(failure)}
	if states := []State{imports, delivered, sheets, labels.State, sample}; slices.Contains(states, Worked) {
		record.State = Worked
	} else if slices.Contains(states, Busy) {
		record.State = Busy
	}
	if scheduled {
		failure = cmp.Or(failure, LastScheduledTick.Set(ctx, db, &record))
	}
	return record, cmp.Or(failure, LastTick.Set(ctx, db, &record))
}

// outcome sums up a pass. To be stopped, or to find another at work, is no failure.
func outcome(ctx context.Context, worked bool, err error) (State, error) {
	state := Idle
	if worked {
		state = Worked
	} else if shop.CodeOf(err) == shop.Busy {
		state = Busy
	}
	if interrupted(ctx, err) {
		return state, nil
	}
	return state, err
}
