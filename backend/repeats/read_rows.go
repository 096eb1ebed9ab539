package repeats

import (
	"context"
	"maps"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// Row is a row of her sheet, as much of it as shows that it repeats. It holds nothing personal.
type Row struct {
	File     string              `json:"file"`
	Sheet    string              `json:"sheet"`
	Row      int                 `json:"row"`
	Import   int64               `json:"import"` // the latest that had it, to which Row belongs
	Date     string              `json:"date"`
	Time     string              `json:"time"`
	Product  string              `json:"product"`
	Quantity shop.Maybe[float64] `json:"quantity"`
	Amount   shop.Maybe[int64]   `json:"amount_cents"`
}

func (r Row) when() string { return r.Date + " " + r.Time }

// storedLine is a line with its place in her sheet.
type storedLine struct {
	Row
	id, order, source int64
	number, customer  string
	wholeOrder        bool
}

// loadLines returns those of the lines that still exist.
func loadLines(ctx context.Context, q store.Querier, ids []int64) (map[int64]*storedLine, error) {
	lines := map[int64]*storedLine{}
	var l storedLine
	err := store.Each(ctx, q,
		[]any{&l.id, &l.order, &l.source, &l.number, &l.customer, &l.wholeOrder, &l.Date, &l.Time, &l.Product, &l.Quantity, &l.Amount},
		func() error { lines[l.id] = new(l); return nil }, `
		SELECT id, order_id, source_id, number, customer, whole_order, date, time, product, quantity, amount_cents
		FROM lines WHERE id IN (SELECT value FROM json_each(?))`, store.List(ids))
	if err != nil || len(lines) == 0 {
		return lines, err
	}
	return lines, locate(ctx, q, lines)
}

// locate gives each line its row in the latest file that had it.
func locate(ctx context.Context, q store.Querier, lines map[int64]*storedLine) error {
	ids := slices.Sorted(maps.Keys(lines))
	var (
		span          Row
		first, length int64
	)
	return store.Each(ctx, q, []any{&span.Import, &span.File, &span.Sheet, &span.Row, &first, &length}, func() error {
		for at, _ := slices.BinarySearch(ids, first); at < len(ids) && ids[at] < first+length; at++ {
			if line := &lines[ids[at]].Row; span.Import > line.Import {
				line.Import, line.File, line.Sheet, line.Row = span.Import, span.File, span.Sheet, span.Row+int(ids[at]-first)
			}
		}
		return nil
	}, `SELECT i.id, i.file, sheet, first_row, first_line, length FROM imports i JOIN row_spans ON import_id = i.id
		WHERE i.state NOT IN ('undone', 'paused') AND first_line <= ? AND first_line + length > ?`, ids[len(ids)-1], ids[0])
}
