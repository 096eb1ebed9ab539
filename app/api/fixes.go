package api

import (
	"context"

	"tanda/backend/fixes"
	"tanda/backend/shop"
)

// Fixes is every fix with its assessment, newest first.
type Fixes struct {
	Fixes []fixes.Assessment `json:"fixes"`
}

// NewFix is a fix to be noted.
type NewFix struct {
	Problem string `json:"problem"`
	Date    string `json:"date"`
	Note    string `json:"note"`
}

// FixID names a fix.
type FixID struct {
	Fix int64 `json:"fix"`
}

type fixRoutes struct {
	folders     *folders
	preferences *preferences
}

func (f fixRoutes) register(r routes) {
	handle(r, "fixes/list", inShown(f.folders, f.list))
	handle(r, "fixes/add", inShown(f.folders, f.add))
	handle(r, "fixes/remove", inShown(f.folders, f.remove))
}

func (f fixRoutes) list(ctx context.Context, shown *folder, _ None) (Fixes, error) {
	assessments, err := fixes.List(ctx, shown.db, shown.insights, f.preferences.language())
	return Fixes{assessments}, err
}

func (f fixRoutes) add(ctx context.Context, shown *folder, request NewFix) (Fixes, error) {
	if _, err := fixes.Add(ctx, shown.db, shop.Fix{Problem: request.Problem, Date: request.Date, Note: request.Note}); err != nil {
		return Fixes{}, err
	}
	return f.list(ctx, shown, None{})
}

func (f fixRoutes) remove(ctx context.Context, shown *folder, request FixID) (Fixes, error) {
	if _, err := shown.db.Fixes().Remove(ctx, request.Fix); err != nil {
		return Fixes{}, err
	}
	return f.list(ctx, shown, None{})
}
