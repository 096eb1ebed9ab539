package importer

import (
	"slices"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// reading is how a file is read. It is settled before the first write and stored with the import,
// for a resume to reuse and for the source's next file to start from.
type reading struct {
	columns.Conventions
	Encoding string           `json:"encoding,omitempty"`
	Layouts  []columns.Layout `json:"layouts"`
	Rows     shop.RowKind     `json:"rows"`
	Amounts  shop.AmountKind  `json:"amounts"`
	Period   shop.Period      `json:"period,omitempty"`
	Itemised bool             `json:"itemised,omitempty"` // some order has shown different amounts on its lines
	Unpadded bool             `json:"unpadded,omitempty"` // 007 and 7 are one order
	LeftOut  []string         `json:"left_out,omitempty"` // the sheets that have rows and were not taken
	// Identity tells rows with no id apart: the fields that all the source's files have had.
	Identity []shop.Field `json:"identity"`
	Chosen   choices      `json:"chosen"`
}

// choices are the owner's own, which a later file's evidence does not overrule.
type choices struct {
	SheetsLeftOut []string        `json:"sheets_left_out,omitempty"`
	FieldsLeftOut []shop.Field    `json:"fields_left_out,omitempty"`
	Edits         []columns.Edit  `json:"edits,omitempty"`
	Total         bool            `json:"total,omitempty"` // she named the amount's column
	Encoding      string          `json:"encoding,omitempty"`
	Rows          shop.RowKind    `json:"rows,omitempty"`
	Amounts       shop.AmountKind `json:"amounts,omitempty"`
}

// mapping is the columns that a later file starts from.
func (r reading) mapping() columns.Mapping {
	if len(r.Layouts) == 0 {
		return nil
	}
	mapping := r.Layouts[0].Mapping()
	if !r.Chosen.Total && columns.IsKnownHeader(shop.FieldTotal, mapping[shop.FieldTotal]) {
		delete(mapping, shop.FieldTotal) // it will be found again, unless a better amount has come
	}
	for _, field := range r.Chosen.FieldsLeftOut {
		mapping[field] = ""
	}
	return mapping
}

// fields returns those that some sheet has a column for.
func (r reading) fields() []shop.Field {
	return slices.DeleteFunc(slices.Clone(shop.Fields), func(field shop.Field) bool {
		return !slices.ContainsFunc(r.Layouts, func(l columns.Layout) bool { return l.Has(field) })
	})
}

// identifying are the fields that can tell one purchase from another. The rest can be corrected without an id.
var identifying = []shop.Field{
	shop.FieldDate, shop.FieldChannel, shop.FieldProduct, shop.FieldQuantity, shop.FieldTotal, shop.FieldPhone, shop.FieldComment,
}

// fieldSet is the fields that a file has, in a form that is cheap to ask for each row.
type fieldSet struct {
	id, date, time, channel, product, quantity, total, phone, comment, status, rating bool
}

func setOf(has func(shop.Field) bool) fieldSet {
	return fieldSet{
		id: has(shop.FieldID), date: has(shop.FieldDate), time: has(shop.FieldDate) || has(shop.FieldTime),
		channel: has(shop.FieldChannel), product: has(shop.FieldProduct), quantity: has(shop.FieldQuantity),
		total: has(shop.FieldTotal), phone: has(shop.FieldPhone), comment: has(shop.FieldComment),
		status: has(shop.FieldStatus), rating: has(shop.FieldRating),
	}
}

func setOfList(fields []shop.Field) fieldSet {
	return setOf(func(field shop.Field) bool { return slices.Contains(fields, field) })
}

// overlay returns base with the set's fields taken from top: a column that a file lacks leaves stored values alone.
func (f fieldSet) overlay(base, top shop.Values) shop.Values {
	take(f.id, &base.Number, top.Number)
	take(f.date, &base.Date, top.Date)
	take(f.time, &base.Time, top.Time)
	take(f.channel, &base.Channel, top.Channel)
	take(f.product, &base.Product, top.Product)
	take(f.quantity, &base.Quantity, top.Quantity)
	take(f.total, &base.Amount, top.Amount)
	take(f.phone, &base.Customer, top.Customer)
	take(f.comment, &base.Comment, top.Comment)
	take(f.status, &base.Cancelled, top.Cancelled)
	take(f.rating, &base.Rating, top.Rating)
	return base
}

func take[T any](wanted bool, target *T, value T) {
	if wanted {
		*target = value
	}
}
