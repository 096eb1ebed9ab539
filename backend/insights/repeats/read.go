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

	cents int64 // what it would have added to the sales
}

// stillHas reports whether the latest file that had the order had this copy too.
func (o Order) stillHas(c Copy) bool { return c.Import >= o.Original.Import }

// unsettled reports whether her sheet still holds a copy that she has not restored.
func (o Order) unsettled() bool {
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
		if order.Cleaned = !slices.ContainsFunc(order.Copies, order.stillHas); !order.Cleaned {
			standing = append(standing, *order)
		}
	}
	return Repeats{figuresOf(standing), gather(all), suspects}, err
}

// orderSet is the orders with copies, by id.
type orderSet map[int64]*Order

func (s orderSet) of(line *storedLine, importID int64) *Order {
	if s[line.order] == nil {
		s[line.order] = &Order{
			Number: line.number, Original: line.Row,
			id: line.order, source: line.source, customer: line.customer, firstSeen: importID,
		}
	}
	return s[line.order]
}

// addCopies keeps an order's copies from the latest import that had any, since each delivery of a file records them again.
func (s orderSet) addCopies(ctx context.Context, q store.Querier) error {
	type aside struct {
		Copy
		of        int64
		cancelled bool
	}
	rows, err := store.All(ctx, q, func(a *aside) []any {
		return []any{&a.Import, &a.File, &a.Sheet, &a.Row.Row, &a.Position, &a.Date, &a.Time, &a.Product, &a.Quantity, &a.Amount,
			&a.of, &a.cancelled, &a.Differs, &a.Verdict}
	}, `SELECT i.id, file, sheet, row, position, date, time, product, quantity, amount_cents, copy_of, cancelled, reason = 'differing_copy',
			CASE WHEN restored_as IS NOT NULL THEN 'real' WHEN confirmed THEN 'copy' ELSE 'undecided' END
		FROM imports i JOIN rows_aside ON import_id = i.id
		WHERE i.state = 'done' AND i.copies > 0 AND outcome = 'copy' ORDER BY i.id, position`)
	if err != nil {
		return err
	}
	ids := make([]int64, len(rows))
	for i, row := range rows {
		ids[i] = row.of
	}
	lines, err := loadLines(ctx, q, ids)
	confirmed := map[[2]any]bool{} // by values, which outlast a file's row numbers
	for _, row := range rows {
		line := lines[row.of]
		if line == nil {
			continue
		}
		same := [2]any{row.of, Row{Date: row.Date, Time: row.Time, Quantity: row.Quantity, Amount: row.Amount}}
		if row.Verdict == shop.Undecided && confirmed[same] {
			row.Verdict = shop.IsCopy
		}
		confirmed[same] = row.Verdict == shop.IsCopy
		if !row.cancelled {
			row.cents = row.Amount.V
		}
		order := s.of(line, row.Import)
		if len(order.Copies) > 0 && order.Copies[0].Import != row.Import {
			order.Copies = nil
		}
		order.Copies = append(order.Copies, row.Copy)
	}
	return err
}

// addSuspects returns the suspects, and adds those that she ruled copies to their orders.
func (s orderSet) addSuspects(ctx context.Context, q store.Querier) ([]Suspect, error) {
	type suspectLine struct {
		Suspect
		line, like int64
	}
	rows, err := store.All(ctx, q, func(l *suspectLine) []any { return []any{&l.ID, &l.Kind, &l.importID, &l.line, &l.like, &l.Verdict} }, `
		SELECT suspect, kind, import_id, id, like_line, CASE WHEN ruled_copy THEN 'copy' WHEN cleared THEN 'real' ELSE 'undecided' END
		FROM suspect_lines ORDER BY ruled_copy OR cleared, suspect, id`)
	if err != nil {
		return nil, err
	}
	var ids []int64
	for _, row := range rows {
		ids = append(ids, row.line, row.like)
	}
	lines, err := loadLines(ctx, q, ids)
	suspects := []Suspect{}
	for _, row := range rows {
		line, like := lines[row.line], lines[row.like]
		if line == nil || like == nil && row.Verdict != shop.IsCopy { // with its original gone, it repeats nothing
			continue
		}
		like = cmp.Or(like, line)
		if len(suspects) == 0 || suspects[len(suspects)-1].ID != row.ID {
			row.Like = like.Row
			suspects = append(suspects, row.Suspect)
		}
		suspect := &suspects[len(suspects)-1]
		suspect.Rows = append(suspect.Rows, line.Row)
		if row.Verdict == shop.IsCopy {
			ruled := Copy{Row: line.Row, Verdict: shop.IsCopy, Suspect: row.ID}
			if !line.wholeOrder || row.Kind == shop.AnotherID && line.id == row.ID {
				ruled.cents = line.Amount.V
			}
			order := s.of(like, row.importID)
			order.Copies = append(order.Copies, ruled)
		}
	}
	return suspects, err
}
