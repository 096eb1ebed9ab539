package columns

import (
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// A column with more values than this does not sort rows into kinds.
const mostKinds = 20

// A column that has few at the top is still taken to, and this many of its values are looked at.
const mostLaterKinds = 2 * mostKinds

// sortingFields are those whose column may say what a row is.
var sortingFields = []shop.Field{"", shop.FieldStatus, shop.FieldBranch, shop.FieldChannel, shop.FieldProduct}

// Category is a column that sorts the rows into a few kinds.
type Category struct {
	Header string
	Values []string // redacted, the commonest first; "" for an empty cell
}

// tally is one value of a column, and what its rows in the sample hold.
type tally struct {
	value                    string // redacted
	means                    meaning
	rows, positive, negative int
}

// rowSample is the rows of a table's sample that would be orders if no rule left any out.
type rowSample struct {
	Table
	layout  Layout
	records []Record // one for each row of Sample
}

func (t Table) sampleOfOrders(layout Layout) rowSample {
	s := rowSample{Table: t, layout: layout}
	s.Sample = nil
	layout.RowRules = RowRules{UsualAmount: layout.RowRules.UsualAmount}
	reader := NewReader(layout, Conventions{}, &Evidence{})
	for _, row := range t.WithLaterKinds().Sample {
		switch record := reader.Read(row); record.Fault {
		case shop.TotalsRow, shop.RepeatedHeader, shop.NotAnOrder:
		default:
			s.Sample, s.records = append(s.Sample, row), append(s.records, *record)
		}
	}
	return s
}

// tallies returns a column's values, the commonest first, or nothing if its top has more than most.
func (s rowSample) tallies(column, most int) []tally {
	var all []tally
	places := map[string]int{}
	for i, row := range s.Sample {
		value, record := valueOf(cellAt(row, column)), &s.records[i]
		key := fold(value)
		at, seen := places[key]
		if !seen {
			if len(all) >= most && row.Number <= s.sampledTo {
				return nil
			}
			if len(all) >= max(most, mostLaterKinds) {
				continue
			}
			at, places[key] = len(all), len(all)
			all = append(all, tally{value: privacy.Redact(shownValue(value), record.Names...), means: meaningOf(value)})
		}
		all[at].rows++
		switch {
		case record.Cancelled:
		case record.Amount.V > 0:
			all[at].positive++
		case record.Amount.V < 0:
			all[at].negative++
		}
	}
	slices.SortStableFunc(all, func(a, b tally) int { return b.rows - a.rows })
	return all
}

// kinds returns the values of a column of a few short words, and nothing for any other.
func (s rowSample) kinds(column int) []tally {
	const longest = 60
	if !slices.Contains(sortingFields, s.layout.FieldOf(column)) {
		return nil
	}
	all, values := s.tallies(column, mostKinds), s.Values(column)
	if len(all) == 0 || len(values) == 0 || slices.ContainsFunc(all, func(t tally) bool { return len(t.value) > longest }) ||
		share(values, isFigureOrDate)+share(values, isPhone) > 0.5 {
		return nil
	}
	return all
}

// Categories returns the columns by which the owner may want to leave rows out, and those by which some are.
func (t Table) Categories(layout Layout) []Category {
	var found []Category
	s := t.sampleOfOrders(layout)
	for column, header := range t.Headers {
		all := s.kinds(column)
		offered := len(all) > 1 && len(all) < mostLaterKinds && len(all)*3 <= len(s.Sample)*2 && layout.FieldOf(column) != shop.FieldProduct
		if all == nil && layout.FieldOf(column) == shop.FieldProduct {
			all = s.tallies(column, len(s.Sample))
		}
		if offered || layout.RowRules.HasFilter(header) && all != nil || len(s.leftOut(header, all)) > 0 {
			found = append(found, Category{header, valuesOf(all, func(tally) bool { return true })})
		}
	}
	return found
}

func (s rowSample) leftOut(header string, all []tally) []string {
	return valuesOf(all, func(t tally) bool { return s.layout.RowRules.LeavesOut(header, t.value) })
}

func valuesOf(all []tally, wanted func(tally) bool) []string {
	values := []string{}
	for _, t := range all {
		if wanted(t) {
			values = append(values, t.value)
		}
	}
	return values
}

func anyMeans(all []tally, means meaning) bool {
	return slices.ContainsFunc(all, func(t tally) bool { return t.means == means })
}
