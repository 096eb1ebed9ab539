package shop

// Suspicion is why some lines look like copies, though no id says so.
type Suspicion string

// The ways in which a retry hides.
const (
	EqualRows    Suspicion = "equal_rows"    // with no id, moments apart
	DoubledLines Suspicion = "doubled_lines" // an order that has its every line more than once
	AnotherID    Suspicion = "another_id"    // the same order under a new id, moments later
)

// Verdict is the owner's word on a row that may be a copy.
type Verdict string

// Until she decides, a suspect counts and a copy does not.
const (
	Undecided Verdict = "undecided"
	IsCopy    Verdict = "copy"
	IsReal    Verdict = "real"
)

// SuspectLine is a line that looks like a copy of another.
type SuspectLine struct {
	Line, Like int64
	Suspect    int64 // the first of the lines that are decided together
	Kind       Suspicion
}
