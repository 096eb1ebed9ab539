package api

import (
	"context"

	"tanda/backend/keeping"
	"tanda/backend/shop"
)

// CustomerPhone names a customer. It is never stored or logged.
type CustomerPhone struct {
	Phone string `json:"phone"`
}

type erasureRoutes struct {
	folders *folders
}

func (e erasureRoutes) register(r routes) {
	handle(r, "customers/find", inShown(e.folders, e.find))
	handle(r, "customers/forget", inShown(e.folders, e.forget))
}

func (erasureRoutes) find(ctx context.Context, shown *folder, request CustomerPhone) (shop.CustomerCounts, error) {
	return keeping.FindCustomer(ctx, shown.db, request.Phone)
}

func (erasureRoutes) forget(ctx context.Context, shown *folder, request CustomerPhone) (keeping.Forgotten, error) {
	return keeping.Forget(ctx, shown.db, request.Phone)
}
