package shop

import "time"

// EventKind is something that the owner did to her data as a whole, or to one customer in it.
type EventKind string

// The kinds of event.
const (
	EventErasure   EventKind = "erasure"
	EventBackup    EventKind = "backup"
	EventRestore   EventKind = "restore"
	EventStartOver EventKind = "start_over"
)

// Event is an entry of the history that no restore takes back. That of an erasure has only its time.
type Event struct {
	Kind         EventKind  `json:"kind"`
	At           time.Time  `json:"at"`
	Orders       int        `json:"orders"`         // in the backup that was saved or restored
	BackupMadeAt *time.Time `json:"backup_made_at"` // of a restored backup, if it says
}
