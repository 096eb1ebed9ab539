package store

import (
	"context"
	"database/sql"
	"slices"

	"tanda/backend/shop"
)

// mergeRemovedOrders keeps an undo from doubling what the import removed and later deliveries brought anew.
func mergeRemovedOrders(ctx context.Context, tx *sql.Tx, id int64, later []int64) error {
	removed, err := All(ctx, tx, lineTargets, "SELECT "+lineColumns+`, '' FROM former_lines
		WHERE changed_by = ? AND number <> '' AND id NOT IN (SELECT id FROM lines)`, id)
	if err != nil {
		return err
	}
	byOrder := map[int64][]shop.Line{}
	for _, line := range removed {
		byOrder[line.Order] = append(byOrder[line.Order], line)
	}
	for _, old := range byOrder {
		lines, err := linesNumbered(ctx, tx, old[0].Number)
		if err != nil {
			return err
		}
		if err := mergeRemovedOrder(ctx, tx, id, old, deliveredAnew(old, lines, later)); err != nil {
			return err
		}
	}
	return nil
}

// deliveredAnew returns the lines that deliveries added to the order of some removed lines or, if that
// order was wholly removed, to the one that took its place. Lines are all those that have its number.
func deliveredAnew(old, lines []shop.Line, later []int64) []shop.Line {
	was := old[0]
	at := slices.IndexFunc(lines, func(l shop.Line) bool { return l.Order == was.Order })
	if at < 0 {
		at = slices.IndexFunc(lines, func(l shop.Line) bool {
			return slices.Contains(later, l.Import) &&
				(l.Source == was.Source && l.Scope == was.Scope || l.Date == was.Date && slices.ContainsFunc(old, sellsAs(l)))
		})
	}
	if at < 0 {
		return nil
	}
	order := lines[at].Order
	return slices.DeleteFunc(lines, func(l shop.Line) bool { return l.Order != order || !slices.Contains(later, l.Import) })
}

func sellsAs(a shop.Line) func(shop.Line) bool {
	return func(b shop.Line) bool { return a.Product == b.Product && a.IsRefund() == b.IsRefund() }
}

// mergeRemovedOrder makes the removed lines come back into the order of the fresh ones. A line that a fresh one replaces
// is recorded as removed by that delivery, and taken off the count of the import that added it.
func mergeRemovedOrder(ctx context.Context, tx *sql.Tx, id int64, old, fresh []shop.Line) error {
	if len(fresh) == 0 {
		return nil
	}
	if to := fresh[0]; to.Order != old[0].Order {
		const move = "UPDATE former_lines SET (order_id, source_id, scope) = (?, ?, ?) WHERE order_id = ?"
		if _, err := tx.ExecContext(ctx, move, to.Order, to.Source, to.Scope, old[0].Order); err != nil {
			return err
		}
	}
	for _, line := range old {
		at := slices.IndexFunc(fresh, sellsAs(line))
		if at < 0 {
			continue
		}
		_, err := tx.ExecContext(ctx, `
			UPDATE former_lines SET changed_by = ?3 WHERE (changed_by, id) = (?1, ?2);
			UPDATE imports SET removed = removed + 1 WHERE id = ?4 AND NOT ?5`, id, line.ID, fresh[at].Import, line.Import, line.Restored)
		if err != nil {
			return err
		}
		fresh = slices.Delete(fresh, at, at+1)
	}
	return nil
}
