package api

import (
	"context"

	"tanda/backend/keeping"
	"tanda/backend/shop"
)

type erasureRoutes struct {
	folders *folders
}

func (e erasureRoutes) register(r routes) {
	handle(r, "customers/find", inShown(e.folders, e.find))
	handle(r, "customers/forget", inShown(e.folders, e.forget))
}

func (erasureRoutes) find(ctx context.Context, shown *folder, who keeping.Person) (shop.CustomerCounts, error) {
	return keeping.FindCustomer(ctx, shown.db, who)
}

func (erasureRoutes) forget(ctx context.Context, shown *folder, who keeping.Person) (keeping.Forgotten, error) {
	return keeping.Forget(ctx, shown.db, who)
}
