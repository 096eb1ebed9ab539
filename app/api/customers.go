package api

import (
	"context"

	"tanda/backend/insights"
)

// CustomersRequest asks for the regulars, with a stretch of those who stopped coming.
type CustomersRequest struct {
	insights.CustomerQuery
	Page
}

// CustomerHistoryRequest asks for a stretch of the orders of a line's customer.
type CustomerHistoryRequest struct {
	Line int64 `json:"line"`
	Page
}

func (s resultRoutes) customers(ctx context.Context, shown *folder, request CustomersRequest) (insights.Customers, error) {
	offset, limit := request.bounded()
	return shown.insights.Customers(ctx, request.CustomerQuery, offset, limit, s.preferences.language())
}

func (resultRoutes) customerHistory(ctx context.Context, shown *folder, request CustomerHistoryRequest) (insights.CustomerHistory, error) {
	offset, limit := request.bounded()
	return shown.insights.CustomerHistory(ctx, request.Line, offset, limit)
}
