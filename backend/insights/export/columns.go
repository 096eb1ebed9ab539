package export

import "tanda/backend/shop"

// kind is what a column holds, which decides how each format writes it.
type kind int

const (
	text      kind = iota // a string
	paragraph             // a string that wraps in its cell
	day                   // a string such as 2026-03-13
	clock                 // a string such as 09:30:00
	number                // a float64
	amount                // a float64, in whole units of money
	month                 // a string such as 2026-03
	tally                 // an int
	share                 // a float64 from 0 to 1
)

// column is one of the lines, in the CSV and in the workbook.
type column = columnOf[record]

// columnOf is a column of a table whose rows are of type T. A missing value is nil or "".
type columnOf[T any] struct {
	heading string // an id in package words
	kind    kind
	width   float64 // in characters
	value   func(*T) any
}

func columns(n names) []column {
	statuses := map[bool]string{true: n.Say("export.cancelled", nil)}
	precisions := map[string]string{}
	for _, precision := range []shop.DatePrecision{shop.ToTheWeek, shop.ToTheMonth, shop.ToTheYear} {
		precisions[string(precision)] = n.Say("dating.precision."+string(precision), nil)
	}
	return []column{
		{"export.column.order", text, 16, func(l *record) any { return l.Order }},
		{"export.column.date", day, 12, func(l *record) any { return l.Date }},
		{"export.column.time", clock, 9, func(l *record) any { return l.Time }},
		{"export.column.channel", text, 14, func(l *record) any { return l.Channel }},
		{"export.column.product", text, 28, func(l *record) any { return l.Product }},
		{"export.column.quantity", number, 12, func(l *record) any { return l.Quantity.OrNil() }},
		{"export.column.total", amount, 14, func(l *record) any { return units(l.TotalCents) }},
		{"export.column.comment", text, 60, func(l *record) any { return l.Comment }},
		{"export.column.topic", text, 16, func(l *record) any { return n.topics[l.Topic] }},
		{"export.column.tone", text, 11, func(l *record) any { return n.tones[shop.Tone(l.Tone)] }},
		{"export.column.labelled_by", text, 20, func(l *record) any { return n.authors[shop.LabelAuthor(l.LabelledBy)] }},
		{"export.column.rating", number, 14, func(l *record) any { return l.Rating.OrNil() }},
		{"export.column.status", text, 12, func(l *record) any { return statuses[l.Cancelled] }},
		{"export.column.customer", text, 22, func(l *record) any { return l.Customer }},
		{"export.column.source", text, 20, func(l *record) any { return l.Source }},
		{"export.column.problems", text, 40, func(l *record) any { return n.problemsOf(l.Mentions) }},
		{"dating.precision.heading", text, 30, func(l *record) any { return precisions[l.Precision] }},
	}
}

func units(cents shop.Maybe[int64]) any {
	if !cents.Valid {
		return nil
	}
	return float64(cents.V) / 100
}
