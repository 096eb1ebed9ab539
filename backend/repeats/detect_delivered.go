package repeats

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// deliveredMark is a place among the delivered rows.
type deliveredMark struct {
	Import int64 `json:"import"`
	Rows   int   `json:"rows"`
}

// examinedDelivered is how far the detector has seen through the delivered rows.
var examinedDelivered = store.Setting[deliveredMark]{Name: "repeats.examined_delivered"}

// lookBack is how many earlier rows the new ones are compared with. A retry comes within moments of its original.
const lookBack = 200

const ordersDeliveredAround = `
	SELECT DISTINCT order_id FROM lines WHERE id IN (
		SELECT first_line FROM row_spans WHERE import_id = ?1 AND position >= ?2 - ?3
		UNION ALL SELECT first_line FROM row_spans WHERE import_id IN (SELECT id FROM imports WHERE id > ?1 AND delivered))`

// DetectDelivered is Detect for deliveries, which come too often to read every line each time. It finds
// the retries that came under another key, since those under the same key never left the queue.
func DetectDelivered(ctx context.Context, db *store.DB) error {
	after, err := examinedDelivered.Get(ctx, db)
	if err != nil {
		return err
	}
	latest, err := store.All(ctx, db.Reader(), func(m *deliveredMark) []any { return []any{&m.Import, &m.Rows} },
		"SELECT id, rows FROM imports WHERE delivered ORDER BY id DESC LIMIT 1")
	if err != nil || len(latest) == 0 || latest[0] == after {
		return err
	}
	orders, err := store.Column[int64](ctx, db.Reader(), ordersDeliveredAround, after.Import, after.Rows, lookBack)
	if err != nil {
		return err
	}
	equal, errEqual := equalRowsAmong(ctx, db, orders)
	doubled, errDoubled := doubledAmong(ctx, db, orders)
	renumbered, errRenumbered := renumberedAmong(ctx, db, orders)
	if err := cmp.Or(errEqual, errDoubled, errRenumbered); err != nil {
		return err
	}
	if found := slices.Concat(equal, doubled, renumbered); len(found) > 0 {
		if err := db.Repeats().Suspect(ctx, found); err != nil {
			return err
		}
		if err := reviseAlerts(ctx, db); err != nil {
			return err
		}
	}
	return examinedDelivered.Set(ctx, db, latest[0])
}

func equalRowsAmong(ctx context.Context, db *store.DB, orders []int64) ([]shop.SuspectLine, error) {
	var rows []delivery
	err := eachOrder(ctx, db, orders, func(order []*shop.Line) {
		if line := order[0]; line.Number == "" {
			if row, timed := deliveryOf(line, contentOf(line)+uint64(line.Text)); timed {
				rows = append(rows, row)
			}
		}
	})
	return retriedRows(rows), err
}
