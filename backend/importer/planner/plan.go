package planner

// Plan says which stored line each row of the file is. Deciding that takes a view of whole orders,
// whose rows may lie in different chunks, so it is done once, before the first write, and stored.
type Plan struct {
	Rows   []RowPlan // by position
	Lost   []LostLine
	Absent []int64 // the stored lines that the file should have and lacks, sorted

	// LosesFirst removes the lost lines with the first chunk, since new lines may bear their numbers.
	LosesFirst bool
	// What the owner chose for the absent lines. With neither they stay, and her receipt offers them.
	KeepAbsent, RemoveAbsent bool

	// These are not stored with the plan, so a decoded one lacks them.
	SumCents int64 // of the rows that count
	long     []longOrder
}

// RowPlan is what the plan says of one row.
type RowPlan struct {
	Line   uint32 // the row's own, or for a copy the line that counts
	Order  uint32
	Nth    uint32 // among equal rows with no id
	Action Action

	WholeOrder bool // its amount is the order's, and repeats
	Summary    bool // it sums up all its order's lines, so its figures must not overwrite one of them
	Erased     bool // another row shows the order to be an erased customer's

	SharesNumber bool // another branch has an order with its number
}

// Action is what the writer does with a row.
type Action uint8

// The actions. Their numbers are stored.
const (
	SkipOrReject  Action = iota // skipped or rejected, as the row itself says
	NewLine                     // added
	SameLine                    // known to be unchanged, without loading the line
	KnownLine                   // updated or unchanged
	ExactCopy                   // differs at most in its time of day
	DifferingCopy               // for the owner to decide
)

// LostLine is a line that its order no longer has. It is removed with the last chunk, unless the plan says otherwise.
type LostLine struct{ Line, Order uint32 }

// LostWith returns the lines that go with the chunk of the rows from one position up to another.
func (p *Plan) LostWith(from, to int) []LostLine {
	if p.LosesFirst && from == 0 || !p.LosesFirst && to == len(p.Rows) {
		return p.Lost
	}
	return nil
}

// numberNewLines gives new lines their ids in the file's order. Until then a new line's Order, if it
// has none, is found through firstRowOf, and a copy's Line is the position of the row that counts.
func (p *Plan) numberNewLines(last uint32, firstRowOf map[uint32]uint32) {
	for position := range p.Rows {
		r := &p.Rows[position]
		if r.Action != NewLine {
			continue
		}
		last++
		r.Line = last
		if lead, follows := firstRowOf[uint32(position)]; follows {
			r.Order = p.Rows[lead].Line
		} else if r.Order == 0 {
			r.Order = r.Line
		}
	}
	for position := range p.Rows {
		if r := &p.Rows[position]; r.Action == ExactCopy || r.Action == DifferingCopy {
			r.Line = p.Rows[r.Line].Line
		}
	}
}
