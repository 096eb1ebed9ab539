package store

import (
	"context"
	"encoding/json"
	"slices"

	"tanda/backend/shop"
)

// deliveredRows are the rows of deliveries, by id.
type deliveredRows map[int64][]shop.DeliveredRow

// eachDelivery visits the rows of the deliveries in a table, which a condition may follow.
func eachDelivery(ctx context.Context, q Querier, visit func(id int64, rows []shop.DeliveredRow), from string, args ...any) error {
	var (
		id   int64
		rows []shop.DeliveredRow
	)
	return Each(ctx, q, []any{&id, scanJSON(&rows)}, func() error {
		visit(id, rows)
		rows = nil
		return nil
	}, "SELECT id, rows FROM "+from, args...)
}

// RowsOf returns the delivered rows that name one of the customers, imported or not.
func (d Deliveries) RowsOf(ctx context.Context, customers []string) (found []shop.DeliveredRow, err error) {
	err = d.db.readWebhook(ctx, func(q Querier) error {
		return eachDelivery(ctx, q, func(_ int64, rows []shop.DeliveredRow) {
			for _, row := range rows {
				if slices.Contains(customers, row.Customer) {
					found = append(found, row)
				}
			}
		}, "deliveries WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(rows, value))", List(customers))
	})
	return found, err
}

// Erase takes the customers and their comments out of the queue, and writes its file afresh. The keys stay, so that
// a repeat is still absorbed. The caller holds the Importing lock.
func (d Deliveries) Erase(ctx context.Context, erased shop.Erased) error {
	if !d.db.HasWebhook() {
		return nil
	}
	queue, err := d.db.openWebhook(ctx)
	if err != nil {
		return err
	}
	if err := eraseDeliveries(ctx, queue, "deliveries", erased); err != nil {
		return d.db.explainWebhook(err)
	}
	return d.db.explainWebhook(queue.Compact(ctx))
}

func (d Deliveries) eraseCarried(ctx context.Context) error {
	erased, err := d.db.Erasures().All(ctx)
	if err != nil {
		return err
	}
	return eraseDeliveries(ctx, d.db, "carried_deliveries", erased)
}

// noteLateErasures makes a sweep due if one of these deliveries is of an erased customer.
// That happens when it was redacted just before the erasure, and committed just after its sweep.
func (d Deliveries) noteLateErasures(ctx context.Context, ids []int64) error {
	erased, err := d.db.Erasures().All(ctx)
	if err != nil {
		return err
	}
	var late deliveredRows
	err = d.db.readWebhook(ctx, func(q Querier) (err error) {
		late, err = withoutErased(ctx, q, erased, "deliveries WHERE id IN (SELECT value FROM json_each(?))", List(ids))
		return err
	})
	if err != nil || len(late) == 0 {
		return err
	}
	return d.db.exec(ctx, "UPDATE erasures SET swept = 0")
}

// eraseDeliveries searches before it begins to write, so that senders do not wait for the search.
func eraseDeliveries(ctx context.Context, file *DB, table string, erased shop.Erased) error {
	changed, err := withoutErased(ctx, file.readers, erased, table)
	if err != nil || len(changed) == 0 {
		return file.explain(err)
	}
	list, err := json.Marshal(changed)
	if err != nil {
		return err
	}
	return file.exec(ctx, "UPDATE "+table+" AS d SET rows = c.value FROM json_each(?) AS c WHERE d.id = CAST(c.key AS INTEGER)", string(list))
}

// withoutErased returns the deliveries that hold something of an erased customer, as they are once that is removed.
func withoutErased(ctx context.Context, q Querier, erased shop.Erased, from string, args ...any) (deliveredRows, error) {
	changed := deliveredRows{}
	if len(erased.Customers) == 0 {
		return changed, nil
	}
	customers, traces := SetOf(erased.Customers), SetOf(erased.Traces)
	err := eachDelivery(ctx, q, func(id int64, rows []shop.DeliveredRow) {
		for i, row := range rows {
			if customers[row.Customer] || row.Customer == "" && row.Comment != "" && traces[shop.Trace(row.Number, row.Date, row.Comment)] {
				rows[i].Customer, rows[i].Comment = "", ""
				changed[id] = rows
			}
		}
	}, from, args...)
	return changed, err
}
