package shop

// Problem is something specific that customers complain of.
type Problem struct {
	Key        string   `json:"key"`
	Topic      string   `json:"topic"`
	Name       string   `json:"name"`    // hers; empty leaves the built-in name, in her language
	Phrases    []string `json:"phrases"` // hers, which the rules find too
	Urgent     bool     `json:"urgent"`
	Retired    bool     `json:"retired"`
	MergedInto string   `json:"merged_into"` // the key of the problem that its mentions count for, or empty
}

// InUse reports whether new mentions may name the problem.
func (p Problem) InUse() bool { return !p.Retired && p.MergedInto == "" }
