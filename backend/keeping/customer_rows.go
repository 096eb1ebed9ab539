package keeping

import (
	"context"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// customerRows is every stored row of some customers.
type customerRows struct {
	rows   []store.SheetRow
	traces map[int64]bool // only those that no one else's line has
}

// lineText is a line with the comment that it has.
type lineText struct{ lineID, textID int64 }

// findCustomerRows starts from the rows that name the customers, and adds the related rows that are also theirs.
func findCustomerRows(ctx context.Context, q store.Querier, erased shop.Erased) (*customerRows, error) {
	named, err := findNamedRows(ctx, q, erased)
	if err != nil {
		return nil, err
	}
	found := &customerRows{traces: map[int64]bool{}}
	orders, texts, numbers := map[int64]bool{}, map[int64]bool{}, map[string]bool{}
	currentComments := map[lineText]bool{}
	for _, row := range named {
		found.add(row)
		orders[row.OrderID], texts[row.TextID], numbers[row.Number] = true, true, true
		if row.Table == store.LinesTable && row.TextID != 0 {
			currentComments[lineText{row.ID, row.TextID}] = true
		}
	}
	delete(orders, 0)
	delete(numbers, "")

	isNamed := store.SetOf(named)
	var others []store.SheetRow
	err = store.EachSheetRow(ctx, q, func(row store.SheetRow) {
		switch {
		case isNamed[row]:
		case row.Customer == "" && orders[row.OrderID], // from a file with no phones
			row.Customer == "" && row.Table == store.RowsAsideTable && numbers[row.Number] && row.Date == "", // rejected for its date
			row.Table == store.FormerLinesTable && currentComments[lineText{row.ID, row.TextID}]:             // under a mistyped phone
			found.add(row)
		default:
			others = append(others, row)
		}
	}, `order_id IN (SELECT value FROM json_each(?))
		OR text_id IN (SELECT value FROM json_each(?)) OR number IN (SELECT value FROM json_each(?))`,
		sqlList(orders), sqlList(texts), sqlList(numbers))
	if err != nil {
		return nil, err
	}
	found.addByTrace(others)
	return found, nil
}

// findNamedRows returns the rows that have one of the pseudonyms, and those with no customer that match an erased trace.
func findNamedRows(ctx context.Context, q store.Querier, erased shop.Erased) (named []store.SheetRow, err error) {
	traces := store.SetOf(erased.Traces)
	err = store.EachSheetRow(ctx, q, func(row store.SheetRow) {
		if row.Customer != "" || traces[row.Trace()] {
			named = append(named, row)
		}
	}, "customer IN (SELECT value FROM json_each(?)) OR customer = '' AND ?", store.List(erased.Customers), len(traces) > 0)
	return named, err
}

// tracesOf returns the row's trace in three kinds of file: one with all its columns, one with no dates, and one with no ids.
func tracesOf(row store.SheetRow) []int64 {
	return []int64{row.Trace(), shop.Trace(row.Number, "", row.Comment), shop.Trace("", row.Date, row.Comment)}
}

func (c *customerRows) add(row store.SheetRow) {
	c.rows = append(c.rows, row)
	for _, trace := range tracesOf(row) {
		c.traces[trace] = true
	}
	delete(c.traces, 0)
}

// addByTrace drops the traces that other people's lines share, and then adds the rows with no customer that match one.
func (c *customerRows) addByTrace(others []store.SheetRow) {
	for _, row := range others {
		if row.Table == store.LinesTable {
			for _, trace := range tracesOf(row) {
				delete(c.traces, trace)
			}
		}
	}
	for _, row := range others {
		if row.Customer == "" && c.traces[row.Trace()] {
			c.rows = append(c.rows, row)
		}
	}
}
