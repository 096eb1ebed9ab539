package problems

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// New returns a problem of hers with a key of its own, if she may add it. The caller stores it in the same transaction.
func New(ctx context.Context, q store.Querier, name, topic string) (shop.Problem, error) {
	catalog, err := Load(ctx, q)
	if err != nil {
		return shop.Problem{}, err
	}
	topics, err := store.ActiveTopics(ctx, q)
	if err != nil {
		return shop.Problem{}, err
	}
	key := shop.NewKey(name, "problema", func(key string) bool { return catalog.Index(key) >= 0 })
	problem := shop.Problem{Key: key, Topic: topic, Name: name}
	return problem, catalog.checkChange(shop.Problem{}, problem, topics)
}
