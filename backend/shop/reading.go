package shop

// DateOrder says what comes first in 03/04/2026.
type DateOrder string

// The two orders in which people type dates.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// DecimalMark says what separates the cents in 1.234,50.
type DecimalMark string

// The two marks that people type.
const (
	DecimalPoint DecimalMark = "point"
	DecimalComma DecimalMark = "comma"
)

// RowKind says what one row of a file stands for.
type RowKind string

// With RowsAreOrders a repeated id and product is a copy; with RowsAreLines it is a second unit.
const (
	RowsAreOrders RowKind = "orders"
	RowsAreLines  RowKind = "lines"
)

// AmountKind says what the amount on a line of an order stands for.
type AmountKind string

// An order's amount that repeats on every line counts once; a unit's is multiplied by the quantity.
const (
	AmountPerLine  AmountKind = "line"
	AmountPerOrder AmountKind = "order"
	AmountPerUnit  AmountKind = "unit"
)

// IDReuse is the owner's answer when known ids come with other dates.
type IDReuse string

// Her third answer, another shop, is given by naming a source.
const (
	IDsRestart   IDReuse = "restart"
	IDsCorrected IDReuse = "corrected"
)

// Period is how often a source's numbering restarts.
type Period string

// Restarting ids are keyed with their day, month or year.
const (
	Never   Period = ""
	Yearly  Period = "year"
	Monthly Period = "month"
	Daily   Period = "day"
)

// Of returns the part of a date that names its period.
func (p Period) Of(date string) string {
	switch {
	case p == Never || date == "":
		return ""
	case p == Yearly:
		return date[:len("2026")]
	case p == Monthly:
		return date[:len("2026-03")]
	}
	return date
}
