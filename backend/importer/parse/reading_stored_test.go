package parse

import (
	"bytes"
	"os"
	"reflect"
	"testing"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

var fullReading = Reading{
	Conventions: columns.Conventions{DateOrder: shop.DayFirst, DecimalMark: shop.DecimalComma},
	Encoding:    "windows-1252",
	Layouts: []columns.Layout{{
		Sheet: 1, HeaderRow: 2, Headers: []string{"Pedido", "Precio", "Tel", "Cel"}, PerUnit: true, Width: 4,
		Columns: map[shop.Field][]int{shop.FieldID: {0}, shop.FieldTotal: {1}, shop.FieldPhone: {2, 3}},
	}},
	Rows: shop.RowsAreLines, Amounts: shop.AmountPerUnit, Period: shop.Monthly, Itemised: true, Unpadded: true,
	LeftOut: []string{"Gastos"},
	Identity: []shop.Field{
		shop.FieldID, shop.FieldDate, shop.FieldTime, shop.FieldChannel, shop.FieldProduct, shop.FieldQuantity,
		shop.FieldTotal, shop.FieldPhone, shop.FieldComment, shop.FieldStatus, shop.FieldRating, shop.FieldName,
	},
	Chosen: Choices{
		SheetsLeftOut: []string{"Notas"}, FieldsLeftOut: []shop.Field{shop.FieldRating},
		Edits: []columns.Edit{{Header: "Cel", Field: shop.FieldPhone}, {Header: "Nota"}},
		Total: true, Encoding: "macintosh", Rows: shop.RowsAreOrders, Amounts: shop.AmountPerOrder,
	},
}

// The files hold what data folders hold. Never regenerate them.
func TestAReadingIsStoredAsItAlwaysWas(t *testing.T) {
	for file, want := range map[string]Reading{
		"testdata/reading-full.json": fullReading,
		"testdata/reading-bare.json": {Layouts: []columns.Layout{{}}, Identity: []shop.Field{}},
	} {
		golden, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := DecodeReading(golden); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s was read as %+v: %v", file, got, err)
		}
		if got, err := want.Encode(); err != nil || !bytes.Equal(got, bytes.TrimSpace(golden)) {
			t.Errorf("%s is now written as %s: %v", file, got, err)
		}
	}
}

func TestNoFieldOfAReadingIsLeftUnstored(t *testing.T) {
	for _, part := range []any{fullReading, fullReading.Layouts[0], fullReading.Chosen, fullReading.Chosen.Edits[0]} {
		value := reflect.ValueOf(part)
		for _, field := range reflect.VisibleFields(value.Type()) {
			if field.IsExported() && value.FieldByIndex(field.Index).IsZero() {
				t.Errorf("give %T.%s a value here, and a place in storedReading", part, field.Name)
			}
		}
	}
}
