package keeping

import (
	"context"
	"maps"
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Person is a customer, known by their phone, or else the author of reviews, known by the name that they sign.
// Neither is ever stored or logged.
type Person struct {
	Phone string `json:"phone,omitempty"`
	Name  string `json:"name,omitempty"`
}

// Forgotten is what an erasure removed.
type Forgotten struct {
	shop.CustomerCounts
	DeletedCopies []string `json:"deleted_copies"` // safety copies that could not be cleaned
}

// FindCustomer counts what Forget would remove, and changes nothing.
func FindCustomer(ctx context.Context, db *store.DB, who Person) (shop.CustomerCounts, error) {
	known, err := who.identify(ctx, db)
	if err != nil {
		return shop.CustomerCounts{}, err
	}
	return countCustomer(ctx, db, known)
}

// Forget erases a customer or an author for good, even one of whom nothing is stored yet. The sales and the stars stay.
func Forget(ctx context.Context, db *store.DB, who Person) (Forgotten, error) {
	known, err := who.identify(ctx, db)
	if err != nil {
		return Forgotten{}, err
	}
	release, err := db.Lock(store.Importing)
	if err != nil {
		return Forgotten{}, err
	}
	defer release()
	counts, err := countCustomer(ctx, db, known)
	if err != nil {
		return Forgotten{}, err
	}
	if err := erase(ctx, db, known.Erased); err != nil {
		return Forgotten{}, err
	}
	deleted, err := Sweep(ctx, db)
	if err != nil {
		return Forgotten{}, shop.Fail(shop.CodeOf(err), "forget.unswept", nil).Because(err)
	}
	return Forgotten{counts, append([]string{}, deleted...)}, nil
}

// erase takes the customers out of their rows. The caller holds the Importing lock, and sweeps afterwards.
func erase(ctx context.Context, db *store.DB, erased shop.Erased) error {
	if len(erased.Customers) == 0 {
		return nil
	}
	return db.Erasures().Apply(ctx, erased, func(ctx context.Context, q store.Querier) ([]store.SheetRow, []int64, error) {
		found, err := findCustomerRows(ctx, q, erased)
		if err != nil {
			return nil, nil, err
		}
		return found.rows, slices.Collect(maps.Keys(found.traces)), nil
	})
}

func (p Person) pseudonym(ctx context.Context, db *store.DB) (string, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return "", err
	}
	switch customer := p.under(key); {
	case customer != "":
		return customer, nil
	case p.Name != "":
		return "", shop.Fail(shop.Usage, "forget.no_name", nil)
	}
	return "", shop.Fail(shop.Usage, "forget.no_phone", nil)
}

// under returns the person's pseudonym under a key, or nothing if they have no valid phone or name.
func (p Person) under(key privacy.Key) string {
	if p.Name != "" {
		return key.Hasher().Author(p.Name)
	}
	return key.Hasher().Customer(p.Phone)
}
