package repeats

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// The scope of a row with no id is "hash/n": it is the nth of its day with those values. So SQLite
// hands over only the rows that have an equal, and those whose equal may lie across midnight.
const (
	laterEquals = `SELECT DISTINCT substr(scope, 1, instr(scope, '/')) FROM lines
		WHERE number = '' AND time > '00:00:00' AND (time < '00:10' OR import_id > ? AND scope NOT GLOB '*/1')`
	withEquals = `SELECT id, source_id, date, time, branch, channel, product, quantity, amount_cents, customer, coalesce(text_id, 0), cancelled, restored
		FROM lines WHERE number = '' AND NOT review AND (time >= '23:50' OR substr(scope, 1, instr(scope, '/')) IN (SELECT value FROM json_each(?)))`
)

// equalRows finds the rows with no id that repeat, of the imports after one. Those of one sale are one suspect.
func equalRows(ctx context.Context, q store.Querier, after int64) ([]shop.SuspectLine, error) {
	scopes, err := store.Column[string](ctx, q, laterEquals, after)
	if err != nil || len(scopes) == 0 {
		return nil, err
	}
	var (
		l    shop.Line
		rows []delivery
	)
	targets := []any{&l.ID, &l.Source, &l.Date, &l.Time, &l.Branch, &l.Channel, &l.Product, &l.Quantity, &l.Amount, &l.Customer, &l.Text, &l.Cancelled, &l.Restored}
	err = store.Each(ctx, q, targets, func() error {
		if row, timed := deliveryOf(&l, contentOf(&l)+uint64(l.Text)); timed && isSale(&l) {
			rows = append(rows, row)
		}
		return nil
	}, withEquals, store.List(scopes))
	return retriedRows(rows), err
}

func retriedRows(rows []delivery) (found []shop.SuspectLine) {
	sales := map[uint64]int64{}
	eachRetry(rows, func(retry, original delivery) {
		if sales[retry.sale] == 0 {
			sales[retry.sale] = retry.line
		}
		found = append(found, shop.SuspectLine{Line: retry.line, Like: original.line, Suspect: sales[retry.sale], Kind: shop.EqualRows})
	})
	return found
}
