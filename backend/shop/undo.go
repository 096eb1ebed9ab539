package shop

// Undo is what taking back an import does to the stored lines.
type Undo struct {
	Import     int64  `json:"import"` // the newest of its step: any that it replaced go with it
	File       string `json:"file"`
	Unfinished bool   `json:"unfinished"`

	Removed  int `json:"removed"`  // lines that it added, and copies restored from it
	Reverted int `json:"reverted"` // lines that get their earlier values back
	Returned int `json:"returned"` // lines that it had removed
}
