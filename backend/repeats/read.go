package repeats

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Repeats is all that is known to have come more than once.
type Repeats struct {
	Figures              // of the copies that her latest sheets still hold
	Incidents []Incident `json:"incidents"` // the latest first
	Suspects  []Suspect  `json:"suspects"`  // the undecided first
}

// Order is an order that came more than once.
type Order struct {
	Number   string `json:"number"`
	Original Row    `json:"original"` // the row that counts
	Copies   []Copy `json:"copies"`
	Cleaned  bool   `json:"cleaned"` // a later file had it without its copies

	id, source int64
	customer   string
	firstSeen  int64 // the import that first brought a copy of it
}

// Copy is a further row of an order.
type Copy struct {
	Row
	Position int          `json:"position"` // with Import, names it for a verdict
	Differs  bool         `json:"differs"`  // in more than its time of day
	Verdict  shop.Verdict `json:"verdict"`
	Suspect  int64        `json:"suspect"` // the suspect that she ruled a copy, or 0 if an import set it aside
	Line     int64        `json:"line"`    // the line that she once restored it as, which then names it for a verdict; or 0

	cents int64 // what it would have added to the sales
}

// stillHas reports whether the latest file that had the order had this copy too.
func (o Order) stillHas(c Copy) bool { return c.Import >= o.Original.Import }

// needsAttention reports whether her sheet still holds a copy that she has not restored.
func (o Order) needsAttention() bool {
	return !o.Cleaned && slices.ContainsFunc(o.Copies, func(c Copy) bool { return c.Suspect == 0 && c.Verdict != shop.IsReal })
}

// Suspect is one or more lines that look like a copy, and are decided together.
type Suspect struct {
	ID      int64          `json:"id"`
	Kind    shop.Suspicion `json:"kind"`
	Verdict shop.Verdict   `json:"verdict"`
	Rows    []Row          `json:"rows"`
	Like    Row            `json:"like"`

	importID int64
}

// Read returns the incidents and the suspects. Its work grows with the copies, not with the orders.
func Read(ctx context.Context, db *store.DB) (Repeats, error) {
	orders := orderSet{}
	if err := orders.addCopies(ctx, db.Reader()); err != nil {
		return Repeats{}, err
	}
	suspects, err := orders.addSuspects(ctx, db.Reader())
	all := slices.SortedFunc(maps.Values(orders), func(a, b *Order) int {
		return cmp.Or(cmp.Compare(a.firstSeen, b.firstSeen), cmp.Compare(a.Original.when(), b.Original.when()), cmp.Compare(a.id, b.id))
	})
	var standing []Order
	for _, order := range all {
		slices.SortStableFunc(order.Copies, func(a, b Copy) int { return cmp.Compare(a.when(), b.when()) })
		order.Cleaned = !slices.ContainsFunc(order.Copies, order.stillHas)
		if !order.Cleaned {
			standing = append(standing, *order)
		}
	}
	return Repeats{figuresOf(standing), incidentsOf(all), suspects}, err
}

// Incident returns the incident with that id, or for 0 the latest.
func (r Repeats) Incident(id int64) (Incident, error) {
	for _, incident := range r.Incidents {
		if id == 0 || incident.ID == id {
			return incident, nil
		}
	}
	return Incident{}, shop.Fail(shop.NotFound, "repeats.no_incident", nil)
}

// Undecided counts the suspects that wait for her.
func (r Repeats) Undecided() (count int) {
	for _, suspect := range r.Suspects {
		if suspect.Verdict == shop.Undecided {
			count++
		}
	}
	return count
}

// Any reports, cheaply, whether there is a copy or a suspect to show.
func Any(ctx context.Context, db *store.DB) (found bool, err error) {
	err = db.Reader().QueryRowContext(ctx,
		"SELECT EXISTS (SELECT 1 FROM imports WHERE copies > 0 AND state = 'done') OR EXISTS (SELECT 1 FROM suspect_lines)").Scan(&found)
	return found, err
}
