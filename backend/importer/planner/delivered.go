package planner

import (
	"slices"

	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// DeliveredRow is a row that came by webhook. With no whole file to judge by, it is matched on its own.
type DeliveredRow struct {
	shop.Values
	Fields parse.FieldSet // those that it gives a value, since a delivery removes nothing that it leaves empty

	sumsUp bool // its amount is all that its delivery gives for an order of several rows
}

// DeliveredRows returns the rows of a delivery. One that sells nothing is a message.
func DeliveredRows(delivery shop.Delivery) []DeliveredRow {
	rows := make([]DeliveredRow, len(delivery.Rows))
	sold, priced := map[string]int{}, map[string]int{}
	for i, row := range delivery.Rows {
		rows[i] = newDeliveredRow(row)
		if !rows[i].Message {
			sold[row.Number]++
		}
		if row.Amount.Valid {
			priced[row.Number]++
		}
	}
	for i, r := range rows {
		rows[i].sumsUp = r.Fields.Total && sold[r.Number] > 1 && priced[r.Number] == 1
	}
	return rows
}

func newDeliveredRow(row shop.DeliveredRow) DeliveredRow {
	given := parse.SetOf(row.Fields)
	r := DeliveredRow{Values: row.Values, Fields: parse.FieldSet{
		Date: given.Date, Time: given.Time && row.Time != "", Status: given.Status,
		Branch: row.Branch != "", Channel: row.Channel != "", Phone: row.Customer != "", Comment: row.Comment != "", Rating: row.Rating.Valid,
		Product: row.Product != "", Quantity: row.Quantity.Valid, Total: row.Amount.Valid,
	}}
	r.Review, r.Message = false, !r.Fields.Product && !r.Fields.Quantity && !r.Fields.Total
	return r
}

// Order returns the stored order that the row is of, or 0. Lines are all those that have its number,
// and source is the webhook's. Of several orders it takes one of the row's day, and then the newest.
func (r DeliveredRow) Order(lines []shop.Line, source int64) int64 {
	var best shop.Line
	for _, line := range lines {
		if !r.isOfOrder(line, source) {
			continue
		}
		if sameDay, bestSameDay := line.Date == r.Date, best.Date == r.Date; best.ID == 0 || sameDay && !bestSameDay || sameDay == bestSameDay && line.Order > best.Order {
			best = line
		}
	}
	return best.Order
}

// isOfOrder asks for more than the number wherever numbers may have restarted, or be another till's.
func (r DeliveredRow) isOfOrder(line shop.Line, source int64) bool {
	if line.Review || r.Branch != "" && line.Branch != "" && shop.BranchKey(r.Branch) != shop.BranchKey(line.Branch) {
		return false
	}
	sameDay := r.Date == line.Date
	sameCustomer := r.Customer != "" && r.Customer == line.Customer
	otherCustomer := r.Customer != "" && line.Customer != "" && !sameCustomer
	sameProduct, sameAmount := r.Fields.Product && r.Product == line.Product, r.Fields.Total && r.Amount == line.Amount
	switch {
	case line.Source == source && sameDay:
		return true
	case otherCustomer:
		return false
	case line.Source == source:
		return !r.Fields.Date || line.Message || sameCustomer || sameAmount && r.Product == line.Product
	default:
		return sameCustomer && !r.Fields.Date || sameDay && (sameCustomer || sameProduct || sameAmount)
	}
}

// Line returns which of its order's lines the row is, or -1 for a further one. Taken are those that
// earlier rows of its delivery are, since two equal rows in one body are two units.
func (r DeliveredRow) Line(order []shop.Line, taken map[int64]bool) int {
	free := func(l shop.Line) bool { return !taken[l.ID] && !l.Restored }
	sameKind := func(l shop.Line) bool { return free(l) && l.IsRefund() == r.IsRefund() }
	for _, fits := range []func(shop.Line) bool{
		func(l shop.Line) bool {
			return sameKind(l) && l.Product == r.Product && l.Quantity == r.Quantity && l.Amount == r.Amount
		},
		func(l shop.Line) bool { return sameKind(l) && l.Product == r.Product },
		func(l shop.Line) bool { return free(l) && r.Message && l.CountsComment },
		func(l shop.Line) bool { return sameKind(l) && (!r.Fields.Product || l.Product == "") },
		func(l shop.Line) bool { return free(l) && (r.Message || l.Message) },
	} {
		if at := slices.IndexFunc(order, fits); at >= 0 {
			return at
		}
	}
	return -1
}

// Over lays the row over the line that it is, in that order. The figures of a row that speaks for
// its whole order must not overwrite one line of several.
func (r DeliveredRow) Over(line shop.Values, order []shop.Line) shop.Values {
	fields := r.Fields
	alike, priced := 0, 0
	for _, l := range order {
		if l.IsRefund() == r.IsRefund() && !l.Restored {
			alike++
			if l.Amount.Valid {
				priced++
			}
		}
	}
	if !fields.Product && line.Product != "" && alike > 1 {
		fields.Quantity, fields.Total = false, false
	}
	if r.sumsUp && priced > 1 {
		fields.Total = false
	}
	if r.Message && !line.Message { // it is dated when it was written, and not when the order was placed
		fields.Date, fields.Time, fields.Channel = false, false, false
	}
	merged := fields.Overlay(line, r.Values)
	merged.Message = line.Message && r.Message
	return merged
}
