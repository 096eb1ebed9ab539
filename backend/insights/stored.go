package insights

import (
	"context"
	"math"
	"slices"

	"tanda/backend/store"
)

// storedData is the large tables as they were read, in codes. All else in a snapshot is derived from it.
// Bringing it up to date appends to its slices or replaces them, so an earlier copy can still be read.
// Only the newest copy may be brought up to date.
type storedData struct {
	revisions store.Revisions
	lines     storedLines
	texts     textTable
	automatic automaticTable
}

var everyID = store.IDRanges{{1, math.MaxInt64}}

func (d *storedData) isEmpty() bool { return d.texts.ids == nil }

// catchUp brings d to those revisions by reading only the rows that changed, or all of them if that is not known.
// It reports whether all the labels were read, which gives them new codes. After an error d is of no use.
func (d *storedData) catchUp(ctx context.Context, q store.Querier, to store.Revisions, topics topicList) (reloaded bool, err error) {
	orders, ordersKnown, err := store.ChangesSince(ctx, q, d.revisions.Orders, to.Orders)
	if err != nil {
		return false, err
	}
	labels, labelsKnown, err := store.ChangesSince(ctx, q, d.revisions.Labels, to.Labels)
	if err != nil {
		return false, err
	}
	if d.isEmpty() || !ordersKnown || !d.texts.precedes(orders.Texts) {
		*d = storedData{lines: newStoredLines(), texts: newTextTable()}
		orders, labelsKnown = store.Changes{Lines: everyID, Texts: everyID}, false
	}
	if !labelsKnown {
		d.automatic, labels.Texts = newAutomaticTable(), everyID
	}
	d.revisions = to
	if err := d.texts.read(ctx, q, orders.Texts); err != nil {
		return false, err
	}
	if err := d.lines.read(ctx, q, orders.Lines, &d.texts); err != nil {
		return false, err
	}
	return !labelsKnown, d.automatic.read(ctx, q, slices.Concat(orders.Texts, labels.Texts).Merged(), &d.texts, topics)
}
