package shop

// Kind says what the rows of a file are.
type Kind string

// A review has stars or words, and is no sale.
const (
	KindOrders  Kind = "orders"
	KindReviews Kind = "reviews"
)

// DatePrecision says how closely a date is known.
type DatePrecision string

// From the closest to the vaguest. "Hace 2 semanas" is known to the week, and "2019-11" to the month.
const (
	ToTheDay   DatePrecision = ""
	ToTheWeek  DatePrecision = "week"
	ToTheMonth DatePrecision = "month"
	ToTheYear  DatePrecision = "year"
)

// Margin is how many days a date of this precision may be off.
func (p DatePrecision) Margin() int {
	switch p {
	case ToTheWeek:
		return 7
	case ToTheMonth:
		return 31
	case ToTheYear:
		return 366
	default:
		return 0
	}
}
