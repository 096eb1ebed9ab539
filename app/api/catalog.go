package api

import (
	"context"
	"log/slog"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

// Catalog is every problem, retired and merged ones too.
type Catalog struct {
	Problems []CatalogEntry `json:"problems"`
}

// CatalogEntry is a problem, with the name that it has in each language until she gives it one.
type CatalogEntry struct {
	Problem      shop.Problem      `json:"problem"`
	BuiltInNames map[string]string `json:"built_in_names"`
}

// catalogRoutes work on the folder on show, as the topics' do.
type catalogRoutes struct {
	folders *folders
	log     *slog.Logger
}

func (c catalogRoutes) register(r routes) {
	handle(r, "problems/list", inShown(c.folders, c.list))
	handle(r, "problems/save", inShown(c.folders, c.save))
}

func (catalogRoutes) list(ctx context.Context, shown *folder, _ None) (Catalog, error) {
	all, err := problems.Load(ctx, shown.db.Reader())
	var catalog Catalog
	for _, problem := range all {
		catalog.Problems = append(catalog.Problems, CatalogEntry{problem, problems.BuiltInNames(problem)})
	}
	return catalog, err
}

func (c catalogRoutes) save(ctx context.Context, shown *folder, problem shop.Problem) (Catalog, error) {
	if err := problems.Save(ctx, shown.db, problem); err != nil {
		return Catalog{}, err
	}
	shown.applyRules(ctx, c.log) // her phrases are found at once
	return c.list(ctx, shown, None{})
}
