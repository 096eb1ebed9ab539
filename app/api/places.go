package api

import (
	"context"

	"tanda/backend/importer"
	"tanda/backend/insights"
)

// SourceRenaming asks for a source to have another name.
type SourceRenaming struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// SourceName is a source's name as it is stored.
type SourceName struct {
	Name string `json:"name"`
}

func (s resultRoutes) places(ctx context.Context, shown *folder, filter insights.Filter) (insights.Places, error) {
	return shown.insights.Places(ctx, filter, s.preferences.language())
}

func (resultRoutes) renameSource(ctx context.Context, shown *folder, request SourceRenaming) (SourceName, error) {
	name, err := importer.New(shown.db).RenameSource(ctx, request.From, request.To)
	return SourceName{name}, err
}
