package api

import (
	"context"
	"log/slog"

	"tanda/backend/labeler"
	"tanda/backend/shop"
)

// Topics is what Claude is told of the shop.
type Topics struct {
	Shop   string       `json:"shop"`   // her description
	Topics []shop.Topic `json:"topics"` // in order, retired ones too
}

// ShopDescription is her description of the shop.
type ShopDescription struct {
	Shop string `json:"shop"`
}

// topicRoutes work on the folder on show, so the sample's topics can be tried out without touching hers.
type topicRoutes struct {
	folders *folders
	log     *slog.Logger
}

func (t topicRoutes) register(r routes) {
	handle(r, "topics/get", inShown(t.folders, t.get))
	handle(r, "topics/save", inShown(t.folders, t.save))
	handle(r, "topics/describe", inShown(t.folders, t.describe))
	proposalRoutes{t.folders}.register(r)
}

func (topicRoutes) get(ctx context.Context, shown *folder, _ None) (Topics, error) {
	prompt, err := shown.db.Labels().Prompt(ctx)
	return Topics{prompt.Shop, prompt.Topics}, err
}

func (t topicRoutes) save(ctx context.Context, shown *folder, topic shop.Topic) (Topics, error) {
	if err := labeler.SaveTopic(ctx, shown.db, topic); err != nil {
		return Topics{}, err
	}
	shown.applyRules(ctx, t.log) // provisional labels leave a retired topic at once
	return t.get(ctx, shown, None{})
}

func (t topicRoutes) describe(ctx context.Context, shown *folder, request ShopDescription) (Topics, error) {
	if err := labeler.DescribeShop(ctx, shown.db, request.Shop); err != nil {
		return Topics{}, err
	}
	return t.get(ctx, shown, None{})
}
