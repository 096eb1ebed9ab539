package insights

import (
	"context"

	"tanda/backend/store"
	"tanda/backend/store/cachefile"
)

// cachedFrom is how many lines make a cache worth having. Fewer are read in a blink, and a small shop
// is spared a second copy of its customers' words.
const cachedFrom = 20_000

// loadCache returns what an earlier process read, or no data. It may be some rows behind what q sees.
func (e *Engine) loadCache(ctx context.Context, q store.Querier) (d storedData) {
	revisions, found := e.db.Cache().Load(ctx, q, d.layout)
	if !found {
		return storedData{}
	}
	d.revisions = revisions
	return d
}

// saveCache leaves a copy of d for the next process, if it is large.
func (e *Engine) saveCache(ctx context.Context, d storedData) {
	if len(d.lines.id) >= e.cachedFrom {
		e.db.Cache().Save(ctx, d.revisions, d.layout)
	}
}

// layout names every field of d but its revisions, and the maps that a codeList makes for itself.
func (d *storedData) layout(s *cachefile.Stream) {
	d.lines.layout(s)
	d.texts.layout(s)
	d.automatic.layout(s)
}

func (l *storedLines) layout(s *cachefile.Stream) {
	cachefile.Slice(s, &l.id)
	cachefile.Slice(s, &l.order)
	cachefile.Slice(s, &l.cents)
	cachefile.Slice(s, &l.day)
	cachefile.Slice(s, &l.clock)
	cachefile.Slice(s, &l.precision)
	cachefile.Slice(s, &l.stars)
	cachefile.Slice(s, &l.flags)
	cachefile.Slice(s, &l.source)
	cachefile.Slice(s, &l.branch)
	cachefile.Slice(s, &l.product)
	cachefile.Slice(s, &l.channel)
	cachefile.Slice(s, &l.customer)
	cachefile.Slice(s, &l.text)
	cachefile.Slice(s, &l.orderKey)
	cachefile.Strings(s, &l.branches.values)
	cachefile.Strings(s, &l.products.values)
	cachefile.Strings(s, &l.channels.values)
	cachefile.Slice(s, &l.customers.values)
}

func (c *textTable) layout(s *cachefile.Stream) {
	cachefile.Slice(s, &c.ids)
	cachefile.Slice(s, &c.arena)
	cachefile.Slice(s, &c.ends)
	cachefile.Slice(s, &c.gists)
	cachefile.Slice(s, &c.alike)
	cachefile.Slice(s, &c.dishes)
	cachefile.Slice(s, &c.dishEnds)
}

func (t *automaticTable) layout(s *cachefile.Stream) {
	cachefile.Slice(s, &t.ofText)
	cachefile.Slice(s, &t.distinct.values)
	cachefile.Strings(s, &t.mentions.values)
	cachefile.Strings(s, &t.topics)
}
