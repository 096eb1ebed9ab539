package shop

import "time"

// AlertKind is what an alert is about, and so where it leads.
type AlertKind string

// The subjects of alerts.
const (
	AlertRepeats  AlertKind = "repeats"  // orders that came more than once
	AlertFile     AlertKind = "file"     // a file that cannot be imported
	AlertDecision AlertKind = "decision" // a file that waits for her answer
	AlertBatch    AlertKind = "batch"    // comments sent to Claude, or waiting to be
	AlertFolder   AlertKind = "folder"   // the watched folder, out of reach
	AlertSettings AlertKind = "settings" // the key or the budget
	AlertUrgent   AlertKind = "urgent"   // comments on pests, illness or a foreign object
)

// AlertState is whether an alert still asks for attention.
type AlertState string

// She dismisses an alert; Tanda resolves one whose cause is gone.
const (
	AlertOpen      AlertState = "open"
	AlertDismissed AlertState = "dismissed"
	AlertResolved  AlertState = "resolved"
)

// SheetAlertPrefix starts the key of every alert about a connected sheet. The sheet's id and a colon follow it.
const SheetAlertPrefix = "sheet-"

// Alert is something that the owner should know, though she may not have been there to see it.
type Alert struct {
	ID       int64      `json:"id"`
	Key      string     `json:"-"` // names the incident, which has one alert however often it is noticed
	Kind     AlertKind  `json:"kind"`
	Message  string     `json:"-"`      // an id in package words
	Facts    Facts      `json:"-"`      // texts and numbers; whole numbers come back as int64
	Import   int64      `json:"import"` // the one whose undo resolves it, or 0
	State    AlertState `json:"state"`
	RaisedAt time.Time  `json:"raised_at"`
}
