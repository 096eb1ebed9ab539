package keeping

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/datafolder"
)

// formerKeys are the keys that restores replaced while the folder had a webhook. Its deliveries outlive a restore,
// and no phone is left from which to make their pseudonyms again, so only these keys can find a customer in them.
var formerKeys = store.Setting[[]string]{Name: "former_keys"}

func (m *restoreMerge) keepFormerKeys(ctx context.Context) error {
	keys, err := formerKeys.Get(ctx, m.present.DB)
	if err != nil {
		return err
	}
	return m.addFormerKeys(ctx, keys...)
}

// prepareDeliveries reads nothing of the present database, so it also works over a damaged one.
func (m *restoreMerge) prepareDeliveries(ctx context.Context) error {
	if err := m.addFormerKeys(ctx, folderOf(m.backup.DB).KeyText()); err != nil {
		return err
	}
	return m.backup.Deliveries().PrepareUnpack(ctx)
}

func (m *restoreMerge) addFormerKeys(ctx context.Context, keys ...string) error {
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == m.key || key == "" })
	if len(keys) == 0 || !m.backup.HasWebhook() {
		return nil
	}
	known, err := formerKeys.Get(ctx, m.backup.DB)
	if err != nil {
		return err
	}
	return formerKeys.Set(ctx, m.backup.DB, slices.Compact(slices.Sorted(slices.Values(append(known, keys...)))))
}

// identify returns all by which a person is known: their pseudonym, those that their deliveries have under a former key,
// and the traces of their delivered orders, which may not be among the lines yet.
func (p Person) identify(ctx context.Context, db *store.DB) (identity, error) {
	customer, err := p.pseudonym(ctx, db)
	if err != nil {
		return identity{}, err
	}
	keys, err := formerKeys.Get(ctx, db)
	if err != nil {
		return identity{}, err
	}
	candidates := []string{customer}
	for _, text := range keys {
		if key, valid := datafolder.ParseKey(text); valid {
			candidates = append(candidates, p.under(key))
		}
	}
	rows, err := db.Deliveries().RowsOf(ctx, candidates)
	if err != nil {
		return identity{}, err
	}
	known := identity{Erased: shop.Erased{Customers: []string{customer}}}
	for _, row := range rows {
		if !slices.Contains(known.Customers, row.Customer) {
			known.Customers = append(known.Customers, row.Customer)
		}
		if row.Number != "" && row.Date != "" { // a comment alone may be someone else's too
			known.Traces = append(known.Traces, shop.Trace(row.Number, row.Date, ""))
			known.dates = append(known.dates, row.Date)
		}
	}
	return known, nil
}

// finishRestore brings the queue into line with a restore that was cut short before that.
func finishRestore(ctx context.Context, db *store.DB) error {
	if due, err := db.Deliveries().UnpackDue(ctx); !due {
		return err
	}
	release, err := db.Lock(store.Importing)
	if err != nil {
		return err
	}
	defer release()
	return db.Deliveries().Unpack(ctx)
}
