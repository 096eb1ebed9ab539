package columns

import (
	"math"
	"regexp"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Record is one row, read into fields. It is not yet redacted, and must not be stored or shown.
type Record struct {
	Number, Branch, Channel, Product, Comment string
	Day                                       Day
	Clock                                     Clock
	Precision                                 shop.DatePrecision
	Quantity, Rating                          shop.Maybe[float64]
	Amount                                    shop.Maybe[int64]
	Cancelled, Review                         bool
	Phones, Names                             []string

	Fault shop.Reason // why the row is no order, if it is none
	Cell  string      // what Fault is about
}

// Reader reads the rows of one sheet.
type Reader struct {
	first, layout Layout         // as under the first header, and as under the latest
	headers       map[string]int // the first header's columns, by folded name
	conventions   Conventions
	evidence      *Evidence
	dates         dateState

	id, date, clock, branch, channel, product, quantity, total, comment, title, rating, cancelled, kind int

	phones, names, statuses []int
	cancels                 memo[bool]    // by status
	meanings                memo[meaning] // by kind or product
	rules                   []columnRule
	moved                   map[int]int // where the first header's columns stand under the latest
	all, sinceTotal         runningSum  // by which an unlabelled totals row is known
	belowTotal              bool        // no order has come since a totals row
	openNumber              string      // of the order that a further line would belong to
	openBranch              string      // of that order
	openRow                 int         // the row number that such a line would have
	section                 section     // that the row is in
	atHeader                bool        // the row heads a further table
	record                  Record
}

// NewReader returns a Reader that adds what it sees of the conventions to evidence.
func NewReader(layout Layout, conventions Conventions, evidence *Evidence) *Reader {
	r := &Reader{first: layout, headers: map[string]int{}, conventions: conventions, evidence: evidence}
	r.cancels, r.meanings, r.rules = newMemo(statusCancels), newMemo(meaningOf), layout.RowRules.byColumn(layout.Headers)
	for column, header := range layout.Headers {
		r.headers[fold(header)] = column
	}
	r.dates.month = layout.Dating.Month
	r.setLayout(layout)
	return r
}

// setLayout looks the columns up once, and not for each row.
func (r *Reader) setLayout(layout Layout) {
	r.layout = layout
	r.id, r.date, r.clock = layout.Column(shop.FieldID), layout.Column(shop.FieldDate), layout.Column(shop.FieldTime)
	r.channel, r.product = layout.Column(shop.FieldChannel), layout.Column(shop.FieldProduct)
	r.quantity, r.total = layout.Column(shop.FieldQuantity), layout.Column(shop.FieldTotal)
	r.comment, r.rating = layout.Column(shop.FieldComment), layout.Column(shop.FieldRating)
	r.branch, r.title = layout.Column(shop.FieldBranch), layout.Column(shop.FieldTitle)
	r.cancelled, r.kind = layout.Column(fieldCancelled), layout.Column(fieldKind)
	r.phones, r.names, r.statuses = layout.Columns[shop.FieldPhone], layout.Columns[shop.FieldName], layout.Columns[shop.FieldStatus]
}

// Read returns a row's record, which is valid until the next call.
func (r *Reader) Read(row sheet.Row) *Record {
	record := &r.record
	*record = Record{
		Number:   numberOf(cellAt(row, r.id)),
		Branch:   valueOf(cellAt(row, r.branch)),
		Channel:  textOf(cellAt(row, r.channel)),
		Product:  textOf(cellAt(row, r.product)),
		Comment:  withTitle(valueOf(cellAt(row, r.title)), textOf(cellAt(row, r.comment))),
		Quantity: readQuantity(cellAt(row, r.quantity), r.conventions.DecimalMark),
		Rating:   starsOf(cellAt(row, r.rating), r.conventions.DecimalMark, r.layout.RowRules.RatingScale),
		Review:   r.layout.Reviews,
		Phones:   textsOf(row, r.phones),
		Names:    textsOf(row, r.names),
	}
	r.readAmount(row)
	r.readDate(row)
	r.readStatus(row)
	switch {
	case r.layout.Width > 0 && len(row.Cells) > r.layout.Width:
		r.readOverflow(row)
	case r.layout.Width > 0 && row.Fields > r.layout.Width && r.splitsAmount(row):
		record.Fault, record.Cell = shop.ExtraCells, ""
	case roundedByExcel(record.Number):
		record.Fault, record.Cell, record.Number = shop.RoundedID, record.Number, ""
	}
	r.atHeader = r.followSections(row)
	if r.leavesOutSection(row) {
		record.Fault, record.Cell = shop.FilteredOut, ""
		return record
	}
	if r.readHeading(row) {
		record.Fault, record.Cell, r.belowTotal = shop.NotAnOrder, "", false
		return record
	}
	if reason := r.whyNoOrder(row); reason != "" {
		record.Fault, record.Cell = reason, ""
		r.belowTotal = reason == shop.TotalsRow || r.belowTotal && reason == shop.NotAnOrder
		if reason == shop.TotalsRow {
			r.sinceTotal = runningSum{}
		}
		return record
	}
	if r.isLeftOut(row) {
		record.Fault, record.Cell = shop.FilteredOut, ""
		return record
	}
	if r.layout.RowRules.ByMoment {
		r.numberByMoment()
	}
	// In a sheet kept by hand, an order's further lines name a product and do not repeat its id, date or customer.
	if row.Number == r.openRow && r.date >= 0 && record.Product != "" && record.Fault == "" &&
		record.Number == "" && record.Day == 0 && len(record.Phones)+len(record.Names) == 0 {
		record.Number = r.openNumber
	}
	if record.Branch == "" && record.Number != "" && record.Number == r.openNumber { // exports write it on an order's first line
		record.Branch = r.openBranch
	}
	r.openBranch = record.Branch
	r.inheritDate()
	r.all.add(record)
	r.sinceTotal.add(record)
	r.belowTotal = false
	r.openNumber, r.openRow = record.Number, row.Number+1
	return record
}

func (r *Reader) readAmount(row sheet.Row) {
	record, cell := &r.record, cellAt(row, r.total)
	if isBlank(cell) || cell.Merged && !r.layout.PerUnit { // a merged amount counts once
		return
	}
	f, ok := readFigure(cell)
	if !ok || !f.fitsAmong(r.layout.RowRules.UsualAmount) {
		record.Fault, record.Cell = shop.BadAmount, cell.String()
		return
	}
	r.evidence.noteAmount(f, cell.Text, row.Number)
	amount := f.value(r.conventions.DecimalMark)
	switch {
	case !r.layout.PerUnit:
	case record.Quantity.Valid && math.Abs(amount*record.Quantity.V) < amountLimit:
		amount *= record.Quantity.V
	case !isBlank(cellAt(row, r.quantity)): // the price of one is not what "una docena" cost
		record.Fault, record.Cell = shop.BadAmount, cellAt(row, r.quantity).String()
		return
	}
	record.Amount = shop.Some(cents(amount))
}

// readOverflow mends a last column's comment whose commas were typed without quotes. Any other
// row that is wider than its header has shifted, and its cells are no longer under their names.
func (r *Reader) readOverflow(row sheet.Row) {
	record, comment := &r.record, cellAt(row, r.comment).Text
	for _, cell := range row.Cells[r.layout.Width:] {
		if r.comment != r.layout.Width-1 || comment == "" || !strings.HasPrefix(cell.Text, " ") {
			record.Fault, record.Cell = shop.ExtraCells, ""
			return
		}
		comment += "," + cell.Text
	}
	record.Comment = withTitle(valueOf(cellAt(row, r.title)), textOf(sheet.Cell{Kind: sheet.Text, Text: comment}))
}

var splitAmount = regexp.MustCompile(`^(\D*\d{1,3},\d{3}\.\d\d|-?\p{Sc} ?\d{1,3},\d{3})$`)

// splitsAmount recognises $1,200.00 typed without quotes, in a row that has shifted only an empty cell past the header.
func (r *Reader) splitsAmount(row sheet.Row) bool {
	thousands, rest := cellAt(row, r.total).Text, cellAt(row, r.total+1).Text
	return len(rest) >= len("200") && isDigit(rune(rest[0])) && splitAmount.MatchString(thousands+","+rest)
}
