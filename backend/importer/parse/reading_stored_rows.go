package parse

import "tanda/backend/columns"

type storedRowRules struct {
	Filters     []storedFilter      `json:"filters,omitempty"`
	Expenses    []storedExpenseRule `json:"expenses,omitempty"`
	MoneyOut    []string            `json:"money_out,omitempty"`
	SalesOnly   bool                `json:"sales_only,omitempty"`
	UsualAmount float64             `json:"usual_amount,omitempty"`
	RatingScale float64             `json:"rating_scale,omitempty"`
	ByMoment    bool                `json:"by_moment,omitempty"`
	WasByMoment bool                `json:"was_by_moment,omitempty"`
}

type storedFilter struct {
	Header  string   `json:"header"`
	LeftOut []string `json:"left_out"`
}

type storedExpenseRule struct {
	Header      string `json:"header"`
	BesideSales bool   `json:"beside_sales,omitempty"`
}

func storeRowRules(r columns.RowRules) storedRowRules {
	stored := storedRowRules{
		MoneyOut: r.MoneyOut, UsualAmount: r.UsualAmount, RatingScale: r.RatingScale, ByMoment: r.ByMoment, WasByMoment: r.WasByMoment,
		SalesOnly: r.SalesOnly,
	}
	for _, f := range r.Filters {
		stored.Filters = append(stored.Filters, storedFilter(f))
	}
	for _, e := range r.Expenses {
		stored.Expenses = append(stored.Expenses, storedExpenseRule(e))
	}
	return stored
}

func (s storedRowRules) load() columns.RowRules {
	rules := columns.RowRules{
		MoneyOut: s.MoneyOut, UsualAmount: s.UsualAmount, RatingScale: s.RatingScale, ByMoment: s.ByMoment, WasByMoment: s.WasByMoment,
		SalesOnly: s.SalesOnly,
	}
	for _, f := range s.Filters {
		rules.Filters = append(rules.Filters, columns.RowFilter(f))
	}
	for _, e := range s.Expenses {
		rules.Expenses = append(rules.Expenses, columns.ExpenseRule(e))
	}
	return rules
}
