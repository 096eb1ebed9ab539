package keeping

import (
	"context"
	"maps"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Forgotten is what an erasure removed.
type Forgotten struct {
	shop.CustomerCounts
	DeletedCopies []string `json:"deleted_copies"` // safety copies that could not be cleaned
}

// FindCustomer counts what Forget would remove, and changes nothing.
func FindCustomer(ctx context.Context, db *store.DB, phone string) (shop.CustomerCounts, error) {
	customer, err := pseudonym(ctx, db, phone)
	if err != nil {
		return shop.CustomerCounts{}, err
	}
	found, err := findCustomerRows(ctx, db.Reader(), shop.Erased{Customers: []string{customer}})
	if err != nil {
		return shop.CustomerCounts{}, db.ExplainRead(err)
	}
	counts, err := found.count(ctx, db.Reader())
	return counts, db.ExplainRead(err)
}

// Forget erases the customer who has that phone, for good, even one who has no orders yet. The sales stay.
func Forget(ctx context.Context, db *store.DB, phone string) (Forgotten, error) {
	customer, err := pseudonym(ctx, db, phone)
	if err != nil {
		return Forgotten{}, err
	}
	release, err := db.Lock(store.Importing)
	if err != nil {
		return Forgotten{}, err
	}
	defer release()
	counts, err := erase(ctx, db, shop.Erased{Customers: []string{customer}})
	if err != nil {
		return Forgotten{}, err
	}
	deleted, err := Sweep(ctx, db)
	if err != nil {
		return Forgotten{}, shop.Fail(shop.CodeOf(err), "forget.unswept", nil).Because(err)
	}
	return Forgotten{counts, append([]string{}, deleted...)}, nil
}

// erase takes the customers out of their rows. The caller holds the Importing lock, and sweeps afterwards.
func erase(ctx context.Context, db *store.DB, erased shop.Erased) (counts shop.CustomerCounts, err error) {
	if len(erased.Customers) == 0 {
		return counts, nil
	}
	err = db.Erasures().Apply(ctx, erased, func(ctx context.Context, q store.Querier) ([]store.SheetRow, []int64, error) {
		found, err := findCustomerRows(ctx, q, erased)
		if err != nil {
			return nil, nil, err
		}
		counts, err = found.count(ctx, q)
		return found.rows, slices.Collect(maps.Keys(found.traces)), err
	})
	return counts, err
}

func pseudonym(ctx context.Context, db *store.DB, phone string) (string, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return "", err
	}
	customer := key.Hasher().Customer(phone)
	if customer == "" {
		return "", shop.Fail(shop.Usage, "forget.no_phone", nil)
	}
	return customer, nil
}
