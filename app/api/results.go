package api

import (
	"context"

	"tanda/backend/insights"
)

type resultRoutes struct {
	folders *folders
}

func (s resultRoutes) register(r routes) {
	handle(r, "results/topics", inShown(s.folders, s.topics))
	handle(r, "results/comments", inShown(s.folders, s.comments))
}

// CommentsRequest asks for the comments behind a number of the results.
type CommentsRequest struct {
	insights.Filter
	Page
}

func (resultRoutes) topics(ctx context.Context, shown *folder, _ None) (insights.Breakdown, error) {
	return insights.ByTopic(ctx, shown.db)
}

func (resultRoutes) comments(ctx context.Context, shown *folder, request CommentsRequest) ([]insights.Comment, error) {
	offset, limit := request.bounded()
	return insights.Comments(ctx, shown.db, request.Filter, offset, limit)
}
