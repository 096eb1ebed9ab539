package store

import (
	"fmt"
	"strings"
)

// The personal tables hold rows of her sheet, each with its customer and its comment.
const (
	LinesTable       = "lines"
	FormerLinesTable = "former_lines"
	RowsAsideTable   = "rows_aside"
)

// personalTable says how to read a personal table as if it had the columns of all the others.
type personalTable struct {
	name                string
	importID, id        string // its key; importID is 0 where the id is enough
	orderID, quotedCell string
	erase               string // the assignments that take the customer out of a row
}

// eraseLine also replaces the scope of a line with no number, which is a hash of its customer and its comment.
const eraseLine = "customer = '', text_id = NULL, counts_comment = 0, scope = iif(number = '', 'erased/' || id, scope)"

// personalTables is all that an erasure, the removal of old phones and the privacy checks look through.
var personalTables = []personalTable{
	{name: LinesTable, importID: "0", id: "id", orderID: "order_id", quotedCell: "''", erase: eraseLine},
	{name: FormerLinesTable, importID: "changed_by", id: "id", orderID: "order_id", quotedCell: "''", erase: eraseLine},
	{name: RowsAsideTable, importID: "import_id", id: "position", orderID: "0", quotedCell: "cell", erase: "customer = '', text_id = NULL, cell = ''"},
}

// PaidTables record what was sent to Claude and what it answered. A restore merges them, and never rolls them back.
var PaidTables = []string{"topics", "problems", "prompts", "texts", "claude_labels", "jobs", "attempts", "requests"}

// personalTableNamed returns the personal table with that name, if there is one.
func personalTableNamed(name string) (personalTable, bool) {
	for _, table := range personalTables {
		if table.name == name {
			return table, true
		}
	}
	return personalTable{}, false
}

// unionOfPersonal selects from every personal table. Each row starts with its table's name and its key there.
func unionOfPersonal(columns func(personalTable) string) string {
	var selects []string
	for _, t := range personalTables {
		selects = append(selects, fmt.Sprintf("SELECT '%[1]s', %[2]s, %[3]s, %[4]s FROM %[1]s", t.name, t.importID, t.id, columns(t)))
	}
	return strings.Join(selects, " UNION ALL ")
}

// everyValue selects a column's distinct values from every personal table.
func everyValue(column string) string {
	var selects []string
	for _, table := range personalTables {
		selects = append(selects, "SELECT "+column+" AS value FROM "+table.name)
	}
	return strings.Join(selects, " UNION ")
}

// usedTexts selects the ids of the texts that some row has.
var usedTexts = "SELECT value FROM (" + everyValue("text_id") + ") WHERE value IS NOT NULL"
