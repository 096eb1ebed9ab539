package webhook

import (
	"slices"
	"strconv"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// readRows reads and redacts a body's objects, all or none. Its errors name fields, and never their values.
func readRows(objects []object, secrets parse.Secrets, today columns.Day) ([]shop.DeliveredRow, error) {
	named := make([]columns.Named, len(objects))
	for i, o := range objects {
		named[i] = o.named()
	}
	conventions, err := conventionsOf(named, today)
	if err != nil {
		return nil, err
	}
	records := readRecords(named, conventions, new(columns.Evidence))
	for i := range records {
		if why := whyUnreadable(objects[i], named[i], records[i]); why != nil {
			if len(objects) > 1 {
				why.Facts["Position"] = strconv.Itoa(i + 1)
			}
			return nil, why
		}
		if records[i].Day == 0 {
			records[i].Day = today
		}
	}
	if err := countTotalsOnce(named, records); err != nil {
		return nil, err
	}
	rows := make([]shop.DeliveredRow, len(records))
	for i, row := range secrets.Redact(records) {
		rows[i] = shop.DeliveredRow{Values: row.Values, Fields: named[i].Fields()}
	}
	return rows, nil
}

func readRecords(named []columns.Named, conventions columns.Conventions, evidence *columns.Evidence) []columns.Record {
	records := make([]columns.Record, len(named))
	for i, n := range named {
		records[i] = n.Read(conventions, evidence)
	}
	return records
}

func whyUnreadable(o object, n columns.Named, r columns.Record) *shop.Error {
	about := func(field shop.Field) shop.Facts { return shop.Facts{"Field": showName(n.Name(field))} }
	cancelsOrRestores := r.Number != "" && slices.Contains(n.Fields(), shop.FieldStatus)
	switch {
	case r.Product+r.Comment == "" && !r.Quantity.Valid && !r.Amount.Valid && !r.Rating.Valid && !cancelsOrRestores && r.Fault != shop.BadAmount:
		const mostShown = 12
		names := o.names()[:min(len(o), mostShown)]
		for i, name := range names {
			names[i] = showName(name)
		}
		return shop.Fail(shop.ColumnsNeeded, "webhook.nothing_known", shop.Facts{"Fields": strings.Join(names, ", ")})
	case r.Fault == shop.BadDate:
		return shop.Fail(shop.UnsupportedFile, "webhook.bad_date", about(shop.FieldDate))
	case r.Fault == shop.BadAmount:
		return shop.Fail(shop.UnsupportedFile, "webhook.bad_amount", about(shop.FieldTotal))
	case r.Fault == shop.RoundedID:
		return shop.Fail(shop.UnsupportedFile, "webhook.rounded_id", about(shop.FieldID))
	case r.Fault != "":
		return shop.Fail(shop.UnsupportedFile, "webhook.no_sale", shop.Facts{})
	case n.AmountInDoubt():
		return shop.Fail(shop.InDoubt, "webhook.amount_in_doubt", about(shop.FieldTotal))
	}
	return nil
}

// countTotalsOnce leaves an order's total on its first line only, where the amount's name says that it is the order's.
// Under a name that says neither, one amount on all the lines of an order may be either.
func countTotalsOnce(named []columns.Named, records []columns.Record) error {
	orders := map[[2]string][]int{}
	for i, r := range records {
		if r.Number != "" && r.Amount.V != 0 {
			order := [2]string{r.Number, r.Branch}
			orders[order] = append(orders[order], i)
		}
	}
	for _, lines := range orders {
		first, n := records[lines[0]], named[lines[0]]
		sameAmount := !slices.ContainsFunc(lines, func(i int) bool { return records[i].Amount != first.Amount })
		severalProducts := slices.ContainsFunc(lines, func(i int) bool { return records[i].Product != first.Product })
		switch {
		case !sameAmount:
		case n.AmountKind() == shop.AmountPerOrder:
			for _, i := range lines[1:] {
				records[i].Amount = shop.Maybe[int64]{}
			}
		case n.AmountKind() == "" && severalProducts:
			return shop.Fail(shop.InDoubt, "webhook.total_in_doubt", shop.Facts{"Field": showName(n.Name(shop.FieldTotal))})
		}
	}
	return nil
}
