package webhook

import (
	"context"
	"errors"
	"strconv"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// outcome is what became of a body, once committed.
type outcome struct {
	repeat bool        // all of it had come before
	reason *shop.Error // why it is unreadable
}

// receive redacts a body and commits it. An error means that nothing was stored, and that a retry may succeed.
func receive(ctx context.Context, db *store.DB, b body) (outcome, error) {
	secrets, err := loadSecrets(ctx, db)
	if err != nil {
		return outcome{}, err
	}
	deliveries, err := b.deliveries(secrets, columns.DayOf(db.Now()))
	reason, unreadable := errors.AsType[*shop.Error](err)
	if unreadable {
		// It does not take the sender's key, under which a mended body may follow.
		deliveries = []shop.Delivery{{Key: secrets.Hasher().Sum("unreadable", string(b.content)), Reason: reason}}
	} else if err != nil {
		return outcome{}, err
	}
	repeat, err := db.Deliveries().Receive(ctx, deliveries...)
	return outcome{repeat, reason}, err
}

// loadSecrets is called for each body, since a restore can change the key and another process can erase a customer.
func loadSecrets(ctx context.Context, db *store.DB) (parse.Secrets, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return parse.Secrets{}, err
	}
	erased, err := db.Erasures().All(ctx)
	return parse.NewSecrets(key, erased.Customers, erased.Traces, nil), err
}

func (b body) deliveries(secrets parse.Secrets, today columns.Day) ([]shop.Delivery, error) {
	if len(b.content) > maxBytes {
		return nil, tooLarge()
	}
	objects, err := b.objects()
	if err != nil {
		return nil, err
	}
	if len(objects) == 0 {
		return nil, shop.Fail(shop.ColumnsNeeded, "webhook.nothing_known", nil)
	}
	rows, err := readRows(objects, secrets, today)
	if err != nil {
		return nil, err
	}
	var deliveries []shop.Delivery
	places := map[string]int{}
	for i, key := range keysOf(objects, b.key, secrets.Hasher()) {
		if _, found := places[key]; !found {
			places[key], deliveries = len(deliveries), append(deliveries, shop.Delivery{Key: key})
		}
		delivery := &deliveries[places[key]]
		delivery.Rows = append(delivery.Rows, rows[i])
	}
	return deliveries, nil
}

// keysOf returns the key of each object's delivery. A list with several MessageSids is several deliveries, since each
// may also come alone. Other objects are known by their values, an order's id among them, so that a correction is new.
func keysOf(objects []object, given string, hasher *privacy.Hasher) []string {
	values := []string{"values"}
	for _, o := range objects {
		if o.messageSid() == "" {
			values = append(values, strconv.Itoa(len(o)))
			for _, name := range o.names() {
				values = append(values, name, o[name].String())
			}
		}
	}
	byValues, keys := hasher.Sum(values...), make([]string, len(objects))
	for i, o := range objects {
		switch sid := o.messageSid(); {
		case given != "":
			keys[i] = hasher.Sum("header", given)
		case sid != "":
			keys[i] = hasher.Sum("message", sid)
		default:
			keys[i] = byValues
		}
	}
	return keys
}
