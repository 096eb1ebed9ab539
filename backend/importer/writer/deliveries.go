package writer

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/importer/parse"
	"tanda/backend/keeping"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// WriteDeliveries commits deliveries as one chunk, in their order, and returns its import. It reads only the orders
// and comments that they name. A new source takes the given name. The caller holds the Importing lock.
func WriteDeliveries(ctx context.Context, db *store.DB, deliveries []shop.Delivery, secrets parse.Secrets, name string) (int64, error) {
	lookup, err := db.Lookup(ctx)
	if err != nil {
		return 0, err
	}
	chunk, err := db.Imports().NextDeliveredChunk(ctx, name)
	if err != nil {
		return 0, err
	}
	b := &deliveryBuilder{
		lookup: lookup, chunk: chunk, secrets: secrets, hasher: secrets.Hasher(),
		orders: map[int64][]shop.Line{}, numbered: map[string][]int64{}, stored: map[int64]shop.Line{}, texts: map[string]int64{"": 0},
	}
	for _, delivery := range deliveries {
		if err := b.add(ctx, delivery); err != nil {
			return 0, err
		}
	}
	b.finish()
	if err := db.Imports().CommitDelivered(ctx, chunk); err != nil {
		return 0, err
	}
	if chunk.SweepDue {
		_, err = keeping.Sweep(ctx, db)
	}
	return chunk.Import, err
}

// withNumber returns the lines that have a number, as the chunk has left them so far.
func (b *deliveryBuilder) withNumber(ctx context.Context, number string) (lines []shop.Line, _ error) {
	if _, loaded := b.numbered[number]; !loaded && number != "" {
		found, err := b.lookup.Numbered(ctx, number)
		if err != nil {
			return nil, err
		}
		slices.SortFunc(found, byID)
		b.numbered[number] = nil
		for _, line := range found {
			b.stored[line.ID] = line
			b.addLine(line)
		}
	}
	for _, order := range b.numbered[number] {
		lines = append(lines, b.orders[order]...)
	}
	return lines, nil
}

func (b *deliveryBuilder) addLine(line shop.Line) {
	if len(b.orders[line.Order]) == 0 && line.Number != "" {
		b.numbered[line.Number] = append(b.numbered[line.Number], line.Order)
	}
	b.orders[line.Order] = append(b.orders[line.Order], line)
}

// intern returns a comment's id, and adds the comment to the chunk if it is new.
func (b *deliveryBuilder) intern(ctx context.Context, body string) (int64, error) {
	if id, known := b.texts[body]; known {
		return id, nil
	}
	id, err := b.lookup.Text(ctx, body)
	if id == 0 {
		b.lookup.LastText++
		id = b.lookup.LastText
		b.chunk.Texts = append(b.chunk.Texts, store.Text{ID: id, Body: body})
	}
	b.texts[body] = id
	return id, err
}

// finish gives the chunk the lines that are new or have changed.
func (b *deliveryBuilder) finish() {
	for _, order := range b.orders {
		for _, line := range order {
			before, wasStored := b.stored[line.ID]
			if !wasStored {
				b.chunk.Added = append(b.chunk.Added, line)
			} else if line != before {
				b.chunk.Changed = append(b.chunk.Changed, line)
			}
			b.chunk.SumCents += line.Total.V - before.Total.V
		}
	}
	slices.SortFunc(b.chunk.Added, byID)
}

func byID(a, b shop.Line) int { return cmp.Compare(a.ID, b.ID) }
