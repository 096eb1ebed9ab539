package shop

import "time"

// DeliveryState is how far a delivery has come.
type DeliveryState string

// The states of a delivery.
const (
	DeliveryWaiting    DeliveryState = "waiting"
	DeliveryImported   DeliveryState = "imported"
	DeliveryUnreadable DeliveryState = "unreadable"
)

// Delivery is one body that reached the webhook, once redacted.
type Delivery struct {
	ID         int64
	Key        string // a keyed hash, which its repeats share
	ReceivedAt time.Time
	LastAt     time.Time // when it or a repeat of it last came
	Repeats    int
	State      DeliveryState
	Rows       []DeliveredRow // none if it is unreadable
	Reason     *Error         // why it is unreadable
	Import     int64          // the import that took it, or 0
}

// DeliveredRow is one object of a delivery.
type DeliveredRow struct {
	Values
	// Fields are those that the object gave. A row that gave no date is of the day it came.
	Fields []Field `json:"fields"`
}

// DeliveryCounts are of every delivery since the webhook was first turned on.
type DeliveryCounts struct {
	Accepted   int `json:"accepted"` // each once
	Repeated   int `json:"repeated"`
	Waiting    int `json:"waiting"`
	Unreadable int `json:"unreadable"`
}

// WebhookSettings say whether Tanda listens for deliveries, where, and from whom.
type WebhookSettings struct {
	On      bool
	Port    int
	Network bool // other computers may deliver too
	Token   string
}
