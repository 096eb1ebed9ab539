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
	var want Reading
	fill(reflect.ValueOf(&want).Elem())
	encoded, err := want.Encode()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := DecodeReading(encoded); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("a field has no place in storedReading: %v\n got %+v\nwant %+v", err, got, want)
	}
}

// fill gives every exported field, at any depth, a value that is not zero.
func fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case kind == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key)
		fill(value)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("x")
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}
