package api

import (
	"context"

	"tanda/backend/shop"
)

// Topics is what Claude is told of the shop.
type Topics struct {
	Shop   string       `json:"shop"`   // her description
	Topics []shop.Topic `json:"topics"` // in order, retired ones too
}

// topicRoutes work on the folder on show, so the sample's topics can be tried out without touching hers.
type topicRoutes struct {
	folders *folders
}

func (t topicRoutes) register(r routes) {
	handle(r, "topics/get", inShown(t.folders, t.get))
}

func (topicRoutes) get(ctx context.Context, shown *folder, _ None) (Topics, error) {
	prompt, err := shown.db.Labels().Prompt(ctx)
	return Topics{prompt.Shop, prompt.Topics}, err
}
