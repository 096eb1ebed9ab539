package shop

// Holdings is what a backup holds.
type Holdings struct {
	Totals
	LastOrder      string `json:"last_order"` // its date, or empty
	PaidLabels     int    `json:"paid_labels"`
	PendingBatches int    `json:"pending_batches"`
	Erasures       int    `json:"erasures"`
}

// Replaced is what became of the data that a restore replaced.
type Replaced struct {
	Copy    string `json:"copy"`    // where it is kept; empty if there was none
	Damaged bool   `json:"damaged"` // so its erasures and payments may not all have been kept
	// Its pseudonym key was lost and is not the backup's, so Tanda cannot restore the copy.
	CopyLacksKey bool `json:"copy_lacks_key"`
	// Its erasures were made under another key, so the backup's customers could only be recognised by their orders.
	RecheckErasures bool `json:"recheck_erasures"`
}
