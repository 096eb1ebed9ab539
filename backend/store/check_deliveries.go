package store

import (
	"context"
	"regexp"
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// deliveryInvariants are of the webhook's queue. A folder that has none keeps them all.
var deliveryInvariants = []invariant{
	{"deliveries_readable", countQueueDamage},
	{"deliveries_imported", countLostDeliveries},
	{"deliveries_private", countUnredactedDeliveries},
	{"deliveries_erased", countErasedDeliveries},
}

// countQueueDamage counts the bad pages, and the deliveries that no import could read.
func countQueueDamage(ctx context.Context, db *DB) (int, error) {
	if !db.HasWebhook() {
		return 0, nil
	}
	queue, err := db.openWebhook(ctx)
	if err != nil {
		return 0, err
	}
	if count, err := countDamage(ctx, queue); count > 0 || err != nil {
		return count, db.explainWebhook(err)
	}
	count, err := countedBy(`SELECT count(*) FROM deliveries
		WHERE NOT json_valid(rows) OR NOT json_valid(reason) OR state = 'waiting' AND rows = '[]'`)(ctx, queue)
	return count, db.explainWebhook(err)
}

// countLostDeliveries counts those that left the queue and that the main database never took.
func countLostDeliveries(ctx context.Context, db *DB) (count int, err error) {
	// The queue is read first, since a delivery's lines are committed before it is marked.
	var keys []string
	err = db.readWebhook(ctx, func(q Querier) (err error) {
		keys, err = Column[string](ctx, q, "SELECT key FROM deliveries WHERE state = 'imported'")
		return err
	})
	if err != nil || len(keys) == 0 {
		return 0, err
	}
	if due, err := db.Deliveries().UnpackDue(ctx); due || err != nil {
		return 0, err
	}
	err = One(ctx, db.readers, []any{&count}, "SELECT count(*) FROM json_each(?) WHERE value NOT IN (SELECT key FROM imported_deliveries)", List(keys))
	return count, err
}

var pseudonymOrNone = regexp.MustCompile(`^([0-9a-f]{16})?$`)

// countUnredactedDeliveries counts those with a phone or an e-mail address in a row.
func countUnredactedDeliveries(ctx context.Context, db *DB) (count int, err error) {
	unredacted := func(row shop.DeliveredRow) bool {
		texts := []string{row.Branch, row.Channel, row.Product, row.Comment}
		return !pseudonymOrNone.MatchString(row.Customer) ||
			slices.ContainsFunc(texts, func(text string) bool { return privacy.Redact(text) != text })
	}
	err = db.readWebhook(ctx, func(q Querier) error {
		return eachDelivery(ctx, q, func(_ int64, rows []shop.DeliveredRow) {
			if slices.ContainsFunc(rows, unredacted) {
				count++
			}
		}, "deliveries WHERE json_valid(rows)")
	})
	return count, err
}

// countErasedDeliveries counts none while a sweep is due, and no waiting one, whose import will make a sweep due.
func countErasedDeliveries(ctx context.Context, db *DB) (count int, err error) {
	erased, err := db.Erasures().All(ctx)
	if err != nil {
		return 0, err
	}
	if due, err := db.Erasures().SweepDue(ctx); due || err != nil {
		return 0, err
	}
	err = db.readWebhook(ctx, func(q Querier) error {
		found, err := withoutErased(ctx, q, erased, "deliveries WHERE state = 'imported' AND json_valid(rows)")
		count = len(found)
		return err
	})
	return count, err
}
