package keeping

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Forgotten is what an erasure took.
type Forgotten struct {
	shop.Belongings
	DeletedCopies []string `json:"deleted_copies"` // safety copies that could not be cleaned
}

// FindCustomer counts what Forget would take, and changes nothing.
func FindCustomer(ctx context.Context, db *store.DB, phone string) (shop.Belongings, error) {
	customer, err := pseudonym(ctx, db, phone)
	if err != nil {
		return shop.Belongings{}, err
	}
	return db.Erasures().Find(ctx, customer)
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
	taken, err := db.Erasures().Apply(ctx, shop.Erased{Customers: []string{customer}})
	if err != nil {
		return Forgotten{}, err
	}
	deleted, err := db.Erasures().Sweep(ctx)
	if err != nil {
		return Forgotten{}, shop.Fail(shop.CodeOf(err), "forget.unswept", nil).Because(err)
	}
	return Forgotten{taken, append([]string{}, deleted...)}, nil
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
