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

// loadSecrets is called for each commit, since a restore can change the key and another process can erase a customer.
func loadSecrets(ctx context.Context, db *store.DB) (parse.Secrets, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return parse.Secrets{}, err
	}
	erased, err := db.Erasures().All(ctx)
	return parse.NewSecrets(key, erased.Customers, erased.Traces, nil), err
}

// redact returns a body's deliveries. One that is unreadable gives a single delivery, which holds the reason.
func (b body) redact(secrets parse.Secrets, today columns.Day) ([]shop.Delivery, error) {
	deliveries, err := b.deliveries(secrets, today)
	if reason, unreadable := errors.AsType[*shop.Error](err); unreadable {
		// It does not take the sender's key, under which a mended body may follow.
		return []shop.Delivery{{Key: secrets.Hasher().Sum("unreadable", string(b.content)), Reason: reason}}, nil
	}
	return deliveries, err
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
