package shop

import "time"

// SyncState is how the last refresh of a connected sheet ended.
type SyncState string

// A held sheet waits for the owner, and a failed one is tried again.
const (
	SyncImported  SyncState = "imported"
	SyncUnchanged SyncState = "unchanged"
	SyncHeld      SyncState = "held"
	SyncFailed    SyncState = "failed"
)

// The minutes between two refreshes that she can choose.
const (
	Hourly           = 60
	EveryFiveMinutes = 5
)

// Connection is a Google Sheet that is refreshed by itself. It does not hold the link, so it may be shown.
type Connection struct {
	ID           int64      `json:"id"`
	Name         string     `json:"name"`
	Source       string     `json:"source"`      // of its latest import that stands; empty if none does
	KeyFile      string     `json:"credentials"` // the redacted path of a service account's file, or empty
	EveryMinutes int        `json:"every_minutes"`
	State        SyncState  `json:"state"`
	CheckedAt    time.Time  `json:"checked_at"`
	SyncedAt     *time.Time `json:"synced_at"` // when Tanda last had all that it was to take from the sheet
	Why          *Error     `json:"-"`         // it is held or failed
}
