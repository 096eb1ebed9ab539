package api

import (
	"context"

	"tanda/backend/insights"
	"tanda/backend/store"
)

type resultRoutes struct {
	folders     *folders
	preferences *preferences
}

func (s resultRoutes) register(r routes) {
	handle(r, "results/overview", inShown(s.folders, s.overview))
	handle(r, "results/places", inShown(s.folders, s.places))
	handle(r, "sources/rename", inShown(s.folders, s.renameSource))
	handle(r, "results/when", inShown(s.folders, s.when))
	handle(r, "results/freshness", inShown(s.folders, s.freshness))
	handle(r, "results/choices", inShown(s.folders, s.choices))
	handle(r, "results/comments", inShown(s.folders, s.comments))
	handle(r, "results/customers", inShown(s.folders, s.customers))
	handle(r, "results/customer-history", inShown(s.folders, s.customerHistory))
}

// CommentsRequest asks for the comments behind a number of the results.
type CommentsRequest struct {
	insights.Filter
	Page
}

// Freshness says when each source was last brought up to date.
type Freshness struct {
	Sources []store.SourceUpdate `json:"sources"`
}

func (resultRoutes) freshness(ctx context.Context, shown *folder, _ None) (Freshness, error) {
	sources, err := shown.db.Imports().SourceUpdates(ctx)
	return Freshness{sources}, err
}

func (s resultRoutes) overview(ctx context.Context, shown *folder, filter insights.Filter) (insights.Overview, error) {
	return shown.insights.Overview(ctx, filter, s.preferences.language())
}

func (s resultRoutes) when(ctx context.Context, shown *folder, filter insights.Filter) (insights.When, error) {
	return shown.insights.When(ctx, filter, s.preferences.language())
}

func (s resultRoutes) choices(ctx context.Context, shown *folder, _ None) (insights.FilterChoices, error) {
	return shown.insights.ChoicesIn(ctx, s.preferences.language())
}

func (resultRoutes) comments(ctx context.Context, shown *folder, request CommentsRequest) (insights.CommentPage, error) {
	offset, limit := request.bounded()
	return shown.insights.Comments(ctx, request.Filter, offset, limit)
}
