package parse

import (
	"reflect"
	"testing"

	"tanda/backend/columns"
)

func TestRowRulesAreStoredWhole(t *testing.T) {
	rules := columns.RowRules{
		Filters:  []columns.RowFilter{{Header: "Tipo", LeftOut: []string{"Muestra"}}},
		Expenses: []columns.ExpenseRule{{Header: "Tipo", BesideSales: true}},
		MoneyOut: []string{"Salidas"}, UsualAmount: 200, RatingScale: 10, ByMoment: true, WasByMoment: true, SalesOnly: true,
	}
	for field, value := range reflect.ValueOf(rules).Fields() {
		if value.IsZero() {
			t.Errorf("give %s a value here, and a place in storedRowRules", field.Name)
		}
	}
	encoded, err := Reading{Layouts: []columns.Layout{{RowRules: rules}}}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := DecodeReading(encoded); err != nil || !reflect.DeepEqual(got.Layouts[0].RowRules, rules) {
		t.Errorf("got %+v, %v", got, err)
	}
}
