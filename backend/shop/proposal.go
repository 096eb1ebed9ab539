package shop

// ProposedName is what Claude would call a complaint that fits no problem.
type ProposedName struct {
	Mention int    `json:"mention"` // its index among the mentions of the same answer
	Name    string `json:"name"`
}

// Proposal is a complaint that recurs and fits no problem. It becomes one only if the owner accepts it.
type Proposal struct {
	Name     string `json:"name"`
	Topic    string `json:"topic"`
	Comments int    `json:"comments"`
}

// Gist is a name without its case, accents, spaces and punctuation. Names with the same gist are the same name.
func Gist(name string) string { return string(AppendGist(nil, AppendFolded(nil, []byte(name)))) }
