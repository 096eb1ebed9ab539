package parse

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// FieldSet is the fields that a file has, in a form that is cheap to ask for each row.
type FieldSet struct {
	ID, Date, Time, Branch, Channel, Product, Quantity, Total, Phone, Comment, Status, Rating bool
}

func setWhere(has func(shop.Field) bool) FieldSet {
	return FieldSet{
		ID: has(shop.FieldID), Date: has(shop.FieldDate), Time: has(shop.FieldDate) || has(shop.FieldTime),
		Branch: has(shop.FieldBranch), Channel: has(shop.FieldChannel), Product: has(shop.FieldProduct), Quantity: has(shop.FieldQuantity),
		Total: has(shop.FieldTotal), Phone: has(shop.FieldPhone), Comment: has(shop.FieldComment),
		Status: has(shop.FieldStatus), Rating: has(shop.FieldRating),
	}
}

// gives reports whether a sheet's rows have a field, from its own column or from elsewhere.
func gives(layout columns.Layout, field shop.Field) bool {
	return layout.Has(field) ||
		field == shop.FieldDate && layout.Dating.Title != "" ||
		field == shop.FieldComment && layout.Has(shop.FieldTitle) ||
		field == shop.FieldPhone && layout.Reviews && layout.Has(shop.FieldName) // the author's pseudonym
}

// SetOf returns the set of the listed fields.
func SetOf(fields []shop.Field) FieldSet {
	return setWhere(func(field shop.Field) bool { return slices.Contains(fields, field) })
}

// Overlay returns base with the set's fields taken from top: a column that a file lacks leaves stored values alone.
func (f FieldSet) Overlay(base, top shop.Values) shop.Values {
	copyIf(f.ID, &base.Number, top.Number)
	copyIf(f.Date, &base.Date, top.Date)
	copyIf(f.Date, &base.Precision, top.Precision)
	copyIf(f.Time, &base.Time, top.Time)
	copyIf(f.Branch && top.Branch != "", &base.Branch, top.Branch)
	copyIf(f.Channel, &base.Channel, top.Channel)
	copyIf(f.Product, &base.Product, top.Product)
	copyIf(f.Quantity, &base.Quantity, top.Quantity)
	copyIf(f.Total, &base.Amount, top.Amount)
	copyIf(f.Phone, &base.Customer, top.Customer)
	copyIf(f.Comment, &base.Comment, top.Comment)
	copyIf(f.Status, &base.Cancelled, top.Cancelled)
	copyIf(f.Rating, &base.Rating, top.Rating)
	base.Review, base.Message = top.Review, top.Message
	return base
}

func copyIf[T any](wanted bool, target *T, value T) {
	if wanted {
		*target = value
	}
}
