package parse

import "tanda/backend/columns"

type storedRowRules struct {
	Filters []storedFilter `json:"filters,omitempty"`
}

type storedFilter struct {
	Header  string   `json:"header"`
	LeftOut []string `json:"left_out"`
}

func storeRowRules(rules columns.RowRules) storedRowRules {
	var stored storedRowRules
	for _, f := range rules.Filters {
		stored.Filters = append(stored.Filters, storedFilter{Header: f.Header, LeftOut: f.LeftOut})
	}
	return stored
}

func (s storedRowRules) load() columns.RowRules {
	var rules columns.RowRules
	for _, f := range s.Filters {
		rules.Filters = append(rules.Filters, columns.RowFilter{Header: f.Header, LeftOut: f.LeftOut})
	}
	return rules
}
