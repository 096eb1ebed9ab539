package repeats

import (
	"cmp"
	"context"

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
