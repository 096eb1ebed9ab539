package shop

import "time"

// Outcome is what became of one row of a file.
type Outcome string

// Every non-blank row below a header has exactly one of these.
const (
	Added     Outcome = "added"
	Updated   Outcome = "updated"
	Unchanged Outcome = "unchanged"
	Copy      Outcome = "copy"
	Skipped   Outcome = "skipped"
	Rejected  Outcome = "rejected"
)

// Reason says why a row was set aside.
type Reason string

// Reasons for copies, then for skipped rows, then for rejected ones.
const (
	ExactCopy     Reason = "exact_copy"
	DifferingCopy Reason = "differing_copy"

	TotalsRow      Reason = "totals_row"
	RepeatedHeader Reason = "repeated_header"
	NotAnOrder     Reason = "not_an_order"
	FilteredOut    Reason = "filtered_out" // by its value in a column, such as Tipo: Gasto

	BadDate    Reason = "bad_date"
	BadAmount  Reason = "bad_amount"
	RoundedID  Reason = "rounded_id" // Excel turned a long id into 2E+15
	ExtraCells Reason = "extra_cells"
)

// Counts accounts for the rows of an import. Rows is the sum of the six outcomes.
type Counts struct {
	Rows      int `json:"rows"`
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	Copies    int `json:"copies"`
	Skipped   int `json:"skipped"`
	Rejected  int `json:"rejected"`
	Removed   int `json:"removed"` // stored lines that their order lost
	Chunks    int `json:"chunks"`
}

// Count adds one row.
func (c *Counts) Count(outcome Outcome) {
	c.Rows++
	switch outcome {
	case Added:
		c.Added++
	case Updated:
		c.Updated++
	case Unchanged:
		c.Unchanged++
	case Copy:
		c.Copies++
	case Skipped:
		c.Skipped++
	case Rejected:
		c.Rejected++
	}
}

// ImportState says whether an import is unfinished, and otherwise how it ended.
type ImportState string

// An import is paused from its first write to its last, so a kill needs no clean-up.
const (
	ImportPaused   ImportState = "paused"
	ImportDone     ImportState = "done"
	ImportFailed   ImportState = "failed"
	ImportReplaced ImportState = "replaced" // by a changed file at the same path
	ImportUndone   ImportState = "undone"
)

// Import is the record of one file's import, across all its runs.
type Import struct {
	Counts
	ID        int64       `json:"id"`
	State     ImportState `json:"state"`
	File      string      `json:"file"`
	Path      string      `json:"path"` // while it is unfinished; empty for a browser's upload
	Hash      string      `json:"hash"`
	Source    string      `json:"source"`
	Kind      Kind        `json:"kind"`
	FileRows  int         `json:"file_rows"` // what Rows will be when it is done
	ChunkRows int         `json:"chunk_rows"`
	StartedAt time.Time   `json:"started_at"`

	Delivered bool `json:"delivered,omitzero"` // it is a day's deliveries to the webhook, and cannot be undone

	SheetsLeftOut []string     `json:"sheets_left_out"` // those that have rows
	SumCents      int64        `json:"sum_cents"`       // of the file's rows that count
	StatedCents   Maybe[int64] `json:"stated_cents"`    // what her totals rows say
	Absent        int          `json:"absent"`          // stored rows within the file's dates that it no longer holds
	Doubts        []Doubt      `json:"-"`               // those that nobody had answered when it began
}

// InTheWay is the error for work that must wait for this unfinished import.
func (i Import) InTheWay() error {
	return Fail(UnfinishedImport, "import.unfinished", Facts{"File": i.File, "Rows": i.Rows, "FileRows": i.FileRows})
}

// RowReport tells what became of one row of a file.
type RowReport struct {
	Sheet   string  `json:"sheet"`
	Row     int     `json:"row"`
	Outcome Outcome `json:"outcome"`
	Reason  Reason  `json:"reason,omitempty"`
	Cell    string  `json:"cell,omitempty"` // the redacted cell that Reason is about
	Values  Values  `json:"values"`
	Before  *Values `json:"before,omitempty"` // of an updated row
}
