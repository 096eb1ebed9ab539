package repeats

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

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

// recordedCopy is a copy as one import recorded it.
type recordedCopy struct {
	Copy
	of        int64 // the line that counts
	cancelled bool
}

func loadCopies(ctx context.Context, q store.Querier) ([]recordedCopy, error) {
	return store.All(ctx, q, func(c *recordedCopy) []any {
		return []any{&c.Import, &c.File, &c.Sheet, &c.Row.Row, &c.Position, &c.Date, &c.Time, &c.Product, &c.Quantity, &c.Amount,
			&c.of, &c.cancelled, &c.Differs, &c.Line, &c.Verdict}
	}, `SELECT i.id, file, sheet, row, position, a.date, a.time, a.product, a.quantity, a.amount_cents, copy_of, a.cancelled,
			reason = 'differing_copy', coalesce(restored_as, 0),
			CASE WHEN l.ruled_copy THEN 'copy' WHEN restored_as IS NOT NULL THEN 'real' WHEN confirmed THEN 'copy' ELSE 'undecided' END
		FROM imports i JOIN rows_aside a ON a.import_id = i.id LEFT JOIN lines l ON l.id = restored_as
		WHERE i.state = 'done' AND i.copies > 0 AND outcome = 'copy' AND NOT a.review ORDER BY i.id, position`)
}

func (s orderSet) addCopies(ctx context.Context, q store.Querier) error {
	copies, err := loadCopies(ctx, q)
	if err != nil {
		return err
	}
	var ids []int64
	for _, c := range copies {
		ids = append(ids, c.of, cmp.Or(c.Line, c.of))
	}
	lines, err := loadLines(ctx, q, ids)
	confirmed := map[[3]any]bool{} // by values, which outlast a file's row numbers
	latest := map[*Order]int64{}   // the last import seen to have a copy of it
	for _, c := range copies {
		original := lines[c.of]
		if original == nil {
			continue
		}
		same := [3]any{c.of, c.cancelled, Row{Date: c.Date, Time: c.Time, Quantity: c.Quantity, Amount: c.Amount}}
		if c.Verdict == shop.Undecided && confirmed[same] {
			c.Verdict = shop.IsCopy
		}
		confirmed[same] = c.Verdict == shop.IsCopy
		order := s.of(original, c.Import)
		if latest[order] != c.Import {
			// Each delivery of a file records its copies again, but for those that have become lines.
			order.Copies = slices.DeleteFunc(order.Copies, func(earlier Copy) bool { return earlier.Line == 0 })
			latest[order] = c.Import
		}
		if restored := lines[c.Line]; restored != nil && restored.Import > c.Import {
			c.Row = restored.Row
		}
		if !c.cancelled {
			c.cents = c.Amount.V
		}
		if c.Line != 0 {
			order.Copies = slices.DeleteFunc(order.Copies, func(earlier Copy) bool { return earlier.Line == c.Line })
		}
		order.Copies = append(order.Copies, c.Copy)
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
