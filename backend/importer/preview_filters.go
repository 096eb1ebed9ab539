package importer

// FilterChoice is a column of few values, by which she can keep or leave out rows.
type FilterChoice struct {
	Header string        `json:"header"`
	Values []FilterValue `json:"values"` // the commonest first
}

func (p prepared) filterChoices() []FilterChoice { return []FilterChoice{} }

// FilterValue is one value of such a column.
type FilterValue struct {
	Value string `json:"value"` // redacted; empty for an empty cell
	Kept  bool   `json:"kept"`
}
