package shop

// Fix is something that the owner did about a problem.
type Fix struct {
	ID      int64  `json:"id"`
	Problem string `json:"problem"` // its key
	Date    string `json:"date"`    // 2026-03-01, the first day that it was in effect
	Note    string `json:"note"`
}
