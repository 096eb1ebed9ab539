package columns

import (
	"slices"
	"strings"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
)

// RowRules say which of a sheet's rows are sales, and how their figures are taken.
type RowRules struct {
	Filters   []RowFilter // the owner's own
	Expenses  []ExpenseRule
	MoneyOut  []string // the headers under which a cash book has what was spent
	SalesOnly bool     // the rows under a heading of expenses, and those of another table, are left out

	UsualAmount float64 // rounded to one digit; it tells a large amount from a phone
	RatingScale float64 // the best rating; 0 leaves ratings as they are written
	ByMoment    bool    // rows of one moment and one total are the lines of an order that has no id
	WasByMoment bool    // stored lines may have been joined so, and differ in that from rows that are not
}

// RowFilter leaves out the rows that have one of some values in a column. With no values, every row is kept.
type RowFilter struct {
	Header  string   `json:"header"`
	LeftOut []string `json:"left_out"` // redacted
}

// AnyValue stands in a filter for every cell that is not empty.
const AnyValue = "*"

// ExpenseRule leaves out the rows that a column calls expenses. It goes by words, so it also knows values that come later.
type ExpenseRule struct {
	Header      string
	BesideSales bool // the column calls other rows sales
}

// Redacted returns the filter as it may be stored.
func (f RowFilter) Redacted() RowFilter {
	redacted := RowFilter{Header: privacy.Redact(f.Header), LeftOut: []string{}}
	for _, value := range f.LeftOut {
		redacted.LeftOut = append(redacted.LeftOut, shownValue(value))
	}
	return redacted
}

func shownValue(text string) string { return privacy.Redact(strings.Join(strings.Fields(text), " ")) }

// sameValue ignores case and accents, but no sign: -5 is not 5.
func sameValue(a, b string) bool {
	return a == b || !strings.ContainsFunc(a, isDigit) && SameHeader(a, b) || strings.EqualFold(a, b)
}

func (f RowFilter) leavesOut(value string) bool {
	value = shownValue(value)
	return slices.ContainsFunc(f.LeftOut, func(out string) bool { return out == AnyValue && value != "" || sameValue(out, value) })
}

func (e ExpenseRule) leavesOut(value string) bool {
	means := meaningOf(value)
	return means == meansExpense || e.BesideSales && (means == meansOutgoing || means == meansBalance)
}

// LeavesOut reports whether the rules leave out the rows that have a value under a header.
func (rules RowRules) LeavesOut(header, value string) bool {
	return slices.ContainsFunc(rules.Filters, func(f RowFilter) bool { return SameHeader(f.Header, header) && f.leavesOut(value) }) ||
		slices.ContainsFunc(rules.Expenses, func(e ExpenseRule) bool { return SameHeader(e.Header, header) && e.leavesOut(value) })
}

// HasFilter reports whether the owner has said which of a column's values count.
func (rules RowRules) HasFilter(header string) bool {
	return slices.ContainsFunc(rules.Filters, func(f RowFilter) bool { return SameHeader(f.Header, header) })
}

// columnRule is what the rules say of one column, in a form that is cheap to ask for each row.
type columnRule struct {
	column    int
	moneyOut  bool
	leavesOut memo[bool]
}

func (rules RowRules) byColumn(headers []string) []columnRule {
	var found []columnRule
	for column, header := range headers {
		switch {
		case rules.HasFilter(header) || slices.ContainsFunc(rules.Expenses, func(e ExpenseRule) bool { return SameHeader(e.Header, header) }):
			found = append(found, columnRule{column: column, leavesOut: newMemo(func(value string) bool { return rules.LeavesOut(header, value) })})
		case slices.ContainsFunc(rules.MoneyOut, func(out string) bool { return SameHeader(out, header) }):
			found = append(found, columnRule{column: column, moneyOut: true})
		}
	}
	return found
}

// isLeftOut reports whether the rules leave out the row at hand.
func (r *Reader) isLeftOut(row sheet.Row) bool {
	return slices.ContainsFunc(r.rules, func(rule columnRule) bool {
		column := r.placeOf(rule.column)
		if rule.moneyOut {
			return r.record.Amount.V == 0 && r.record.Fault == "" && hasAmount(cellAt(row, column))
		}
		return rule.leavesOut.of(valueOf(cellAt(row, column)))
	})
}

// placeOf returns where a column of the first header stands under the latest.
func (r *Reader) placeOf(column int) int {
	if now, moved := r.moved[column]; moved {
		return now
	}
	return column
}

// valueOf is a cell as a filter sees it.
func valueOf(cell sheet.Cell) string {
	if isBlank(cell) {
		return ""
	}
	return textOf(cell)
}

// hasAmount reports an amount other than zero.
func hasAmount(cell sheet.Cell) bool {
	f, ok := readAmount(cell)
	return ok && f.withPoint != 0
}
