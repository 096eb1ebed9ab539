package insights

// TimeWorse is the finding of a weekday or an hour with more complaints than the rest.
const TimeWorse FindingKind = "time_worse"

// When is the sales and the complaints that match a Filter, by weekday and hour.
type When struct {
	Week        []WhenCell `json:"week"`        // whole days, from Monday; none if no line is known to the day
	Hours       []WhenHour `json:"hours"`       // those that have anything, in order; none in data with no times
	Findings    []Finding  `json:"findings"`    // bad days and times, the best supported first
	Comparisons int        `json:"comparisons"` // how many were tested

	// The orders and reviews that are left out.
	Approximate int `json:"approximate"` // of everything: their day is not known exactly
	Undated     int `json:"undated"`     // of everything: they have no date
	Untimed     int `json:"untimed"`     // of the hours

	timed int // those that are in the hours

	Reviews int  `json:"reviews"` // those counted, whose dates say when they were written and not when the visit was
	Stale   bool `json:"stale"`   // an import is running, and its latest rows are not counted yet
}

// WhenHour is one hour of the day.
type WhenHour struct {
	Hour string     `json:"hour"` // 17:00
	Days []WhenCell `json:"days"` // from Monday
	All  WhenCell   `json:"all"`
}

// WhenCell is the figures of a weekday, an hour, or an hour of a weekday.
type WhenCell struct {
	Sales
	ToneCount
	Filter Filter `json:"filter"` // opens its comments; add a tone for those of a part
}
