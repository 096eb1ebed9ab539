package columns

// RowRules say which of a sheet's rows are sales.
type RowRules struct {
	Filters []RowFilter
}

// RowFilter leaves out the rows that have one of some values in a column. With no values, every row is kept.
type RowFilter struct {
	Header  string   `json:"header"`
	LeftOut []string `json:"left_out"` // redacted
}
