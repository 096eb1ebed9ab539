package insights

import (
	"context"

	"tanda/backend/store"
)

// CachedFrom is how many lines a shop needs to have a cache.
const CachedFrom = cachedFrom

// NewCaching returns an Engine that saves a cache however small the shop is.
func NewCaching(db *store.DB) *Engine { return &Engine{db: db} }

// Cached returns what the cache holds, to compare with Stored.
func Cached(ctx context.Context, db *store.DB) any { return New(db).loadCache(ctx, db.Reader()) }

// Stored returns what the engine has read, without the maps that are made when needed.
func (e *Engine) Stored() any {
	d := e.last.stored
	d.lines.branches.codes, d.lines.products.codes, d.lines.channels.codes, d.lines.customers.codes = nil, nil, nil, nil
	d.automatic.distinct.codes, d.automatic.mentions.codes = nil, nil
	return d
}
