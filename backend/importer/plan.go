package importer

// plan says which stored line each row of the file is. Deciding that takes a view of whole orders,
// whose rows may lie in different chunks, so it is done once, before the first write, and stored.
// The fields of its parts are exported for gob, and their names are part of the stored format.
type plan struct {
	Roles  []role // by position
	Lost   []lostLine
	Absent []int64

	long []longOrder // only until the size of a chunk is chosen
}

// role is what the plan says of one row.
type role struct {
	Line  uint32 // the row's own, or for a copy the line that counts
	Order uint32
	Nth   uint32 // among equal rows with no id
	Part  part

	WholeOrder bool // its amount is the order's, and repeats
	Summary    bool // it stands for all its order's lines, so its figures are no line's
	Erased     bool // another row shows the order to be an erased customer's
}

// part is what the job does with a row.
type part uint8

// These numbers are stored.
const (
	setAside      part = iota // skipped or rejected, as the row itself says
	newLine                   // added
	sameLine                  // known to be unchanged, without loading the line
	knownLine                 // updated or unchanged
	exactCopy                 // differs at most in its time of day
	differingCopy             // for the owner to decide
)

// lostLine is one that its order no longer has. It is removed with the last chunk.
type lostLine struct{ Line, Order uint32 }

// numberNewLines gives new lines their ids in the file's order. Until then a new line's Order, if it
// has none, is found through leads, and a copy's Line is the position of the row that counts.
func (p *plan) numberNewLines(last uint32, leads map[uint32]uint32) {
	for position := range p.Roles {
		r := &p.Roles[position]
		if r.Part != newLine {
			continue
		}
		last++
		r.Line = last
		if lead, follows := leads[uint32(position)]; follows {
			r.Order = p.Roles[lead].Line
		} else if r.Order == 0 {
			r.Order = r.Line
		}
	}
	for position := range p.Roles {
		if r := &p.Roles[position]; r.Part == exactCopy || r.Part == differingCopy {
			r.Line = p.Roles[r.Line].Line
		}
	}
}
