package columns

import (
	"slices"
	"strings"

	"tanda/backend/shop"
)

// alike is the Resemblance past which two tabs are one table, kept in parts.
const alike = 0.6

// keyFields are the fields that tell tabs of orders from the rest: any other tab lacks one of them.
var keyFields = []shop.Field{shop.FieldDate, shop.FieldProduct, shop.FieldTotal}

// tab is a sheet that may hold orders, and the verdict on it.
type tab struct {
	Table
	layout Layout
	taken  bool
	picked bool   // by the owner, in an earlier file
	doubt  string // the id of a question in package words, if the verdict is unsure
}

// judgeTabs takes the main tab and those like it, which leaves out summaries, price lists and copies. Pivots get no verdict.
func judgeTabs(tables []Table, layouts []Layout, picked []string) []*tab {
	var tabs []*tab
	for _, layout := range layouts {
		t := &tab{Table: tables[layout.Sheet], layout: layout}
		t.picked = len(tables) > 1 && layout.useful() && slices.ContainsFunc(picked, t.isNamed)
		if t.picked || !t.isPivot(layout) {
			tabs = append(tabs, t)
		}
	}
	if len(tabs) == 0 {
		return nil
	}
	main := slices.MaxFunc(tabs, func(a, b *tab) int { return a.rank() - b.rank() })
	for _, t := range tabs {
		if len(t.Headers) == len(main.Headers) && t.resembles(main) {
			t.fillFrom(main.layout)
		}
		if t.taken = t == main || t.picked; !t.taken {
			t.taken, t.doubt = t.judge(main)
		}
	}
	leaveOutCopies(tabs)
	return tabs
}

func (t *tab) judge(main *tab) (taken bool, doubt string) {
	if t.weight() < 2 {
		return false, ""
	}
	lacks := slices.ContainsFunc(keyFields, func(field shop.Field) bool { return main.layout.Has(field) && !t.layout.Has(field) })
	if lacks || t.weight()*2 <= main.weight() {
		if t.layout.Has(shop.FieldDate) && t.layout.Has(shop.FieldTotal) && !t.sumsUpDays(main) {
			return false, "rival_tables.other_columns"
		}
		return false, ""
	}
	switch {
	case t.isNamedUndone() && !main.isNamedUndone():
		return false, "rival_tables.undone"
	case t.periodNamed() != noPeriod && t.resembles(main), t.isNamedForSales() && t.resembles(main), !t.sellsOtherThings(main):
		return true, ""
	case t.resembles(main) || t.periodNamed() != noPeriod || t.isNamedForSales():
		return true, "rival_tables.other_products"
	default:
		return false, "rival_tables.other_products"
	}
}

// weight says how much of an order the tab's rows hold: 0 for nothing, and 1 if it is known to hold something else.
func (t *tab) weight() int {
	name := fold(t.Sheet.Name)
	sums := slices.ContainsFunc(t.Headers, func(header string) bool { return tableWords().Sums.begin(fold(header)) })
	switch {
	case !t.layout.useful() || len(t.Sample) == 0:
		return 0
	case headerWords().OtherTabs.within(name), tableWords().SideTabs.within(name) && !t.isNamedForSales(), sums && !t.layout.Has(shop.FieldID):
		return 1
	}
	weight := 1 + len(t.layout.Columns)
	for _, field := range keyFields {
		if t.layout.Has(field) {
			weight += 2
		}
	}
	return weight
}

// rank orders the claims to be the main tab. A name counts for less than one of the keyFields.
func (t *tab) rank() int {
	weight := t.weight()
	switch {
	case weight > 2 && t.isNamedUndone():
		return weight - 1
	case weight > 1 && t.isNamedForSales():
		return weight + 2
	}
	return weight
}

func (t *tab) isNamedForSales() bool { return tableWords().SalesTabs.within(fold(t.Sheet.Name)) }

func (t *tab) isNamedUndone() bool { return tableWords().UndoneTabs.within(fold(t.Sheet.Name)) }

func (t *tab) resembles(other *tab) bool {
	return t.HeaderRow == 0 || Resemblance(t.Headers, other.Headers) > alike
}

// fillFrom completes the layout of a tab whose header is reworded or missing, using a tab of the same shape.
func (t *tab) fillFrom(model Layout) {
	for _, field := range shop.Fields {
		if column := model.Column(field); column >= 0 && !t.layout.Has(field) && !t.layout.taken(column) && fits(field, t.Values(column)) {
			t.layout.Columns[field] = []int{column}
		}
	}
}

// period is the span of time that a tab's name gives, from the widest.
type period int

const (
	noPeriod       period = iota
	numberedPeriod        // such as "2026" or "Semana 3"
	monthOrDay
)

func (t Table) periodNamed() period {
	words := strings.Fields(fold(t.Sheet.Name))
	switch {
	case slices.ContainsFunc(words, func(word string) bool { return monthNamed(word) != 0 || tableWords().Weekdays.has(word) }):
		return monthOrDay
	case slices.ContainsFunc(words, allDigits):
		return numberedPeriod
	default:
		return noPeriod
	}
}

func takenLayouts(tabs []*tab) []Layout {
	var layouts []Layout
	for _, t := range tabs {
		if t.taken {
			layouts = append(layouts, t.layout)
		}
	}
	return layouts
}
