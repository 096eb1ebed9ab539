package shop

// Field is the meaning of a column.
type Field string

// The fields that Tanda reads. FieldName serves redaction and is never stored.
const (
	FieldID       Field = "id"
	FieldDate     Field = "date"
	FieldTime     Field = "time"
	FieldBranch   Field = "branch"
	FieldChannel  Field = "channel"
	FieldProduct  Field = "product"
	FieldQuantity Field = "quantity"
	FieldTotal    Field = "total"
	FieldPhone    Field = "phone"
	FieldComment  Field = "comment"
	FieldStatus   Field = "status"
	FieldRating   Field = "rating"
	FieldName     Field = "name"
	FieldTitle    Field = "title"   // of a review, and stored as the start of its text
	FieldScraped  Field = "scraped" // the day that "hace 2 semanas" counts from; never stored
)

// Fields lists every field in the order that screens show them.
var Fields = []Field{
	FieldID, FieldDate, FieldTime, FieldBranch, FieldChannel, FieldProduct, FieldQuantity,
	FieldTotal, FieldPhone, FieldComment, FieldStatus, FieldRating, FieldName, FieldTitle, FieldScraped,
}

// Values is what one row of her sheet says, once redacted. Missing text is empty.
type Values struct {
	Number    string         `json:"order_id"`
	Date      string         `json:"date"` // 2026-03-13, as written and in no time zone
	Time      string         `json:"time"` // 17:30:00
	Branch    string         `json:"branch,omitempty"`
	Channel   string         `json:"channel"`
	Product   string         `json:"product"`
	Quantity  Maybe[float64] `json:"quantity"`
	Amount    Maybe[int64]   `json:"amount_cents"` // as written; Line.Total is what counts
	Customer  string         `json:"customer"`     // a pseudonym
	Comment   string         `json:"comment"`
	Rating    Maybe[float64] `json:"rating"`
	Cancelled bool           `json:"cancelled"`
	Review    bool           `json:"review,omitzero"`  // it counts as no order
	Message   bool           `json:"message,omitzero"` // it came by webhook with nothing sold, and is no order either
	Precision DatePrecision  `json:"date_precision,omitempty"`
}

// IsOrder reports whether the row is of an order, and neither a review nor a message.
func (v Values) IsOrder() bool { return !v.Review && !v.Message }

// IsRefund reports whether the row gives money or goods back.
func (v Values) IsRefund() bool {
	return v.Amount.V < 0 || v.Quantity.V < 0
}

// Line is a stored row. An order is the lines that share a Source, a Number and a Scope.
type Line struct {
	Values
	ID     int64
	Order  int64 // the ID of the first line that the order had
	Source int64
	Scope  string // the period of a restarting Number, and its branch if another has it too; the identity of a row that has none
	Import int64  // the import that added it
	Text   int64  // the stored text of Comment, or 0

	WholeOrder bool // Amount is the order's, repeated on each of its lines
	Restored   bool // a copy that the owner declared a real order
	RuledCopy  bool // the owner declared it a copy: it stays for later files to match, and counts for nothing

	// What follows is derived from the order's lines, so that plain sums count an order once.
	Total         Maybe[int64]
	CountsOrder   bool
	CountsComment bool
}
