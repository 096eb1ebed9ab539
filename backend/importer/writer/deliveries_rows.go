package writer

import (
	"context"
	"hash/crc32"
	"slices"
	"strconv"

	"tanda/backend/importer/parse"
	"tanda/backend/importer/planner"
	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// deliveryBuilder turns deliveries into writes. A later one may correct an earlier one of the same chunk.
type deliveryBuilder struct {
	lookup  store.Lookup
	chunk   *store.DeliveredChunk
	secrets parse.Secrets
	hasher  *privacy.Hasher

	orders   map[int64][]shop.Line // those that were loaded or added
	numbered map[string][]int64    // the orders that have each number
	stored   map[int64]shop.Line   // the loaded lines as they were
	texts    map[string]int64
}

func (b *deliveryBuilder) add(ctx context.Context, delivery shop.Delivery) error {
	b.chunk.Keys = append(b.chunk.Keys, delivery.Key)
	taken := map[int64]bool{}
	named := map[string]int64{} // rows of one body that share a number are one order, though only the first gives its date
	for i, r := range planner.DeliveredRows(delivery) {
		sharingNumber, err := b.withNumber(ctx, r.Number)
		if err != nil {
			return err
		}
		order := named[r.Number]
		if order == 0 || r.Number == "" || r.Fields.Branch || r.Fields.Date && r.Date != b.orders[order][0].Date {
			order = r.Order(sharingNumber, b.chunk.Source)
		}
		at := r.Line(b.orders[order], taken)
		var before shop.Line
		if at >= 0 {
			before = b.orders[order][at]
			b.orders[order][at].Values = r.Over(before.Values, b.orders[order])
		} else {
			at = len(b.orders[order])
			order = b.newLine(r, order, sharingNumber, delivery.Key+strconv.Itoa(i))
		}
		if err := b.settle(ctx, r, b.orders[order]); err != nil {
			return err
		}
		after := b.orders[order][at]
		taken[after.ID], named[r.Number] = true, order
		b.addOutcome(before, after)
	}
	return nil
}

// newLine adds the row to an order, or with 0 to a new one, and returns the order. The key is the row's own.
func (b *deliveryBuilder) newLine(r planner.DeliveredRow, order int64, sharingNumber []shop.Line, key string) int64 {
	b.lookup.LastLine++
	line := shop.Line{Values: r.Values, ID: b.lookup.LastLine, Order: b.lookup.LastLine, Source: b.chunk.Source, Import: b.chunk.Import}
	nth := crc32.ChecksumIEEE([]byte(key)) // the same whenever this delivery is imported, as her corrections need
	switch {
	case order != 0:
		lead := b.orders[order][0]
		line.Order, line.Source, line.Scope = order, lead.Source, lead.Scope
		if !r.Fields.Date && !r.IsRefund() {
			line.Date, line.Time = lead.Date, lead.Time
		}
		if !r.Fields.Status && !r.IsRefund() { // a cancellation may come before its order
			line.Cancelled = !slices.ContainsFunc(b.orders[order], func(l shop.Line) bool { return !l.Cancelled })
		}
	case r.Number == "":
		if b.secrets.IsErased(&line.Values) {
			r.Customer, r.Comment = "", ""
		}
		line.Scope = scopeOfValues(b.hasher, &r.Values, r.Date, nth)
	case slices.ContainsFunc(sharingNumber, func(l shop.Line) bool { return l.Source == line.Source }):
		line.Scope = r.Date + "/" + strconv.FormatUint(uint64(nth), 10)
	}
	b.addLine(line)
	return line.Order
}

// settle makes an order consistent after a row: its status, its erasure, its texts and what counts in it.
// A customer may have been erased while the delivery waited.
func (b *deliveryBuilder) settle(ctx context.Context, r planner.DeliveredRow, order []shop.Line) (err error) {
	erased := slices.ContainsFunc(order, func(l shop.Line) bool { return b.secrets.IsErased(&l.Values) })
	for i := range order {
		line := &order[i]
		if r.Fields.Status && !r.Fields.Product && !r.IsRefund() && !line.IsRefund() {
			line.Cancelled = r.Cancelled
		}
		if erased {
			b.erase(line)
		}
		if line.Text, err = b.intern(ctx, line.Comment); err != nil {
			return err
		}
	}
	shop.Recount(order)
	return nil
}

func (b *deliveryBuilder) erase(line *shop.Line) {
	if trace := shop.Trace(line.Number, line.Date, ""); trace != 0 {
		b.chunk.Traces = append(b.chunk.Traces, trace)
	}
	if line.Text != 0 { // it came without her phone, and is known only now to be hers
		b.chunk.SweepDue = true
	}
	line.Customer, line.Comment = "", ""
}

// addOutcome takes the zero line for what a new one was before.
func (b *deliveryBuilder) addOutcome(before, after shop.Line) {
	outcome := shop.Unchanged
	if before.ID == 0 {
		outcome = shop.Added
	} else if before.Values != after.Values {
		outcome = shop.Updated
		b.chunk.Former = append(b.chunk.Former, before)
	}
	position := b.chunk.Counts.Rows
	b.chunk.Spans = append(b.chunk.Spans, store.Span{Position: position, Outcome: outcome, Row: position + 1, Line: after.ID, Length: 1})
	b.chunk.Counts.Count(outcome)
}
