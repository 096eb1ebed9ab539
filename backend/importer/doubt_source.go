package importer

import (
	"tanda/backend/shop"
)

// checkSource asks whose file it is if it would overwrite its source's orders, or is like them only in its headers.
// Her answer holds for this file alone.
func (c *checker) checkSource() {
	if c.options.Source != "" {
		return
	}
	like := c.likeness
	q := question{about: shop.AboutSource, instance: c.snapshot.Version(), options: []string{"source"}}
	switch {
	case like.Overwritten >= fewRows && like.Overwritten*100 >= like.Shared*nearlyAll && !c.correctsReading():
		q.message, q.keep = "doubt.overwritten", "doubt.overwritten_keep"
		q.facts = shop.Facts{"Count": like.Overwritten, "Known": like.Shared}
	case like.Unfamiliar && c.reread == 0 && c.found.Kind == shop.KindOrders:
		q.message, q.keep = "doubt.unfamiliar", "doubt.unfamiliar_keep"
	default:
		return
	}
	asNew := c.options
	asNew.Source, asNew.Rename = c.newSourceName, ""
	other := offering("doubt.other_shop", asNew, nil)
	other.facts = shop.Facts{"NewSource": asNew.Source}
	c.raise(q, other)
}

// correctsReading reports whether she has asked for what would change every order.
func (c *checker) correctsReading() bool {
	o, now, last := c.options, c.stream.Reading, c.source.LastReading
	if o.IDs == shop.IDsCorrected || o.Reread != nil && *o.Reread || o.DecimalMark != "" && now.DecimalMark != last.DecimalMark ||
		o.Amounts != "" && now.Amounts != last.Amounts {
		return true
	}
	if len(o.Columns)+len(o.Edits) == 0 || len(last.Layouts) == 0 {
		return false
	}
	before := last.Layouts[0].Mapping()
	return c.headers[shop.FieldTotal] != before[shop.FieldTotal] || c.headers[shop.FieldProduct] != before[shop.FieldProduct]
}
