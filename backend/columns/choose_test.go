package columns

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func peek(t *testing.T, name, csv string) Table {
	t.Helper()
	book, err := sheet.Open(io.NewSectionReader(strings.NewReader(csv), 0, int64(len(csv))), sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	book.Sheets[0].Name = name
	table, err := Peek(book.Sheets[0], 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestColumnsAreGuessed(t *testing.T) {
	for _, c := range []struct {
		name, csv string
		want      Mapping
	}{
		{
			"titles, and a date in the title",
			"Panadería\nFecha:,13/03/2026\n\nNº de pedido,FECHA ,Artículo,Cant.,Importe (MXN),Tel.,Observaciones\n1,13/03/2026,Concha,2,44,5500004817,ok\n",
			Mapping{"id": "Nº de pedido", "date": "FECHA", "product": "Artículo", "quantity": "Cant.", "total": "Importe (MXN)", "phone": "Tel.", "comment": "Observaciones"},
		},
		{
			"a programmer's English",
			"OrderID,orderDate,CustomerName,item_name,qty,total_usd,Notes\n7,2026-03-13,Ana,Bun,1,2.50,hi\n",
			Mapping{"id": "OrderID", "date": "orderDate", "name": "CustomerName", "product": "item_name", "quantity": "qty", "total": "total_usd", "comment": "Notes"},
		},
		{
			"the order is what was ordered, and the customer is a phone",
			"Día,Cliente,Pedido,Monto\n13/03/2026,55 0000 4817,2 conchas y un café,60\n14/03/2026,55 0000 4818,Rosca,300\n",
			Mapping{"date": "Día", "phone": "Cliente", "product": "Pedido", "total": "Monto"},
		},
		{
			"what was sold, not the gross or what is left",
			"Date,Gross Sales,Discounts,Net Sales,Total Collected,Fees,Net Total\n2026-03-13,50,5,45,48,2,46\n",
			Mapping{"date": "Date", "total": "Net Sales"},
		},
		{
			"a form's questions",
			"Marca temporal,¿Cómo te llamas?,¿Qué producto compraste?,¿Cómo calificas el producto?,¿Qué podemos mejorar?\n13/03/2026 10:00:00,Ana,Concha,5,Nada\n",
			Mapping{"date": "Marca temporal", "name": "¿Cómo te llamas?", "product": "¿Qué producto compraste?", "rating": "¿Cómo calificas el producto?", "comment": "¿Qué podemos mejorar?"},
		},
		{
			"headers that say nothing, and an address that is left alone",
			"c1,c2,c3,c4,c5,Dirección\nP-1,13/03/2026,$44.00,55 0000 4817,llegó frío y muy tarde,frente al parque de la esquina\n",
			Mapping{"id": "c1", "date": "c2", "total": "c3", "phone": "c4", "comment": "c5"},
		},
		{
			"no header at all",
			"P-1,13/03/2026,whatsapp,44.50,llegó frío y muy tarde\nP-2,14/03/2026,web,22.00,todo muy rico como siempre\n",
			Mapping{"id": "A", "date": "B", "channel": "C", "total": "D", "comment": "E"},
		},
		{
			"a total beats a price, and who bought is a name",
			"Fecha,¿Quién compró?,Precio,Subtotal,Total con IVA\n2026-03-13,Ana,10,30,34.80\n",
			Mapping{"date": "Fecha", "name": "¿Quién compró?", "total": "Total con IVA"},
		},
		{
			"dates and money are no products, and the day of the order beats that of its delivery",
			"ID de la orden,Fecha de entrega,Fecha en que pidió,Valor de los productos,Total a recibir\n101,15/03/2026,13/03/2026,$120.00,$90.00\n",
			Mapping{"id": "ID de la orden", "date": "Fecha en que pidió", "total": "Valor de los productos"},
		},
		{"the gross beats what is left after fees", "Date,Gross,Fee,Net\n2026-03-13,11.00,0.40,10.60\n", Mapping{"date": "Date", "total": "Gross"}},
		{
			"abbreviations",
			"Núm. Pedido,Prod.,Tot.,Teléf.,Coment.\n1,Concha,44,,rico\n",
			Mapping{"id": "Núm. Pedido", "product": "Prod.", "total": "Tot.", "phone": "Teléf.", "comment": "Coment."},
		},
		{"a listing's number is no phone", "Order ID,Listing ID,Total\n1,4400000001,22\n", Mapping{"id": "Order ID", "total": "Total"}},
		{"with no product, the order is still its number", "Pedido,Total\n1,22\n", Mapping{"id": "Pedido", "total": "Total"}},
		{"comments alone", "Comentario\nmuy rico\nllegó en otra fecha\n", Mapping{"comment": "Comentario"}},
	} {
		if got := peek(t, "", c.csv).Map(nil, nil).Mapping(); !maps.Equal(got, c.want) {
			t.Errorf("%s:\n got %v\nwant %v", c.name, got, c.want)
		}
	}
}

func TestSquaresItemsAreLinesInSpanishToo(t *testing.T) {
	layout := peek(t, "", "Fecha,Artículo,Ventas netas,Id. de transacción\n2026-03-13,Barra,1.50,aQ7xKp2mZ\n").Map(nil, nil)
	if rows, _ := layout.Hints(); rows != shop.RowsAreLines {
		t.Errorf("its rows are %q", rows)
	}
}

func TestHerChoiceBeatsMemoryWhichBeatsTheGuess(t *testing.T) {
	table := peek(t, "", "Fecha,Entrega,Total,Total,Notas,Comentario\n2026-03-13,2026-03-14,1,2,a,b\n")
	got := table.Map(Mapping{"total": "total [2]", "comment": ""}, Mapping{"date": "ENTREGA", "total": "Total", "product": "Gone"}).Mapping()
	if want := (Mapping{"date": "Entrega", "total": "Total [2]"}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyTabsOfOrdersAreTaken(t *testing.T) {
	const orders = "Pedido,Fecha,Producto,Total,Teléfono,Comentario\n1,2026-03-13,Concha,22,,ok\n"
	tables := []Table{
		peek(t, "Por día", "Fecha,Total\n2026-03-13,22\n"),
		peek(t, "Marzo", orders),
		peek(t, "Precios", "Producto,Precio\nConcha,22\n"),
		peek(t, "Abril", "Total,Producto,Fecha\n22,Concha,2026-04-13\n"),
		peek(t, "Clientes", "Id,Fecha,Nombre,Teléfono,Notas\n1,2026-03-13,Ana,5500004817,vip\n"),
		peek(t, "Resumen", orders),
		peek(t, "Oculta", orders),
		peek(t, "Pruebas", orders),
		peek(t, "Gastos", "Fecha,Concepto,Monto\n2026-03-13,Harina,900\n"),
		peek(t, "Mayo", strings.Replace(orders, "Producto", "Sabor", 1)),
		peek(t, "Junio", "1,2026-06-13,Concha,22,,ok\n"),
	}
	tables[6].Sheet.Hidden = true
	layouts, err := Choose(tables, Choice{LeftOut: []string{"Pruebas"}}, nil)
	var taken []string
	for _, layout := range layouts {
		taken = append(taken, tables[layout.Sheet].Name())
	}
	if err != nil || !slices.Equal(taken, []string{"Marzo", "Abril", "Mayo", "Junio"}) {
		t.Errorf("took %v, %v", taken, err)
	}
}

func TestWhatCannotBeImportedIsNamed(t *testing.T) {
	for _, c := range []struct {
		csv    string
		choice Choice
		want   shop.Code
	}{
		{"Etiquetas de fila,Suma de Total\nConcha,440\n", Choice{}, shop.UnsupportedFile},
		{"Producto,Enero,Febrero,Marzo,Total\nConcha,1,2,3,6\n", Choice{}, shop.UnsupportedFile},
		{"Color,Talla\nrojo,M\n", Choice{}, shop.ColumnsNeeded},
		{"Fecha,Total\n2026-03-13,22\n", Choice{Columns: Mapping{"comment": "Notas"}}, shop.ColumnsNeeded},
		{"Fecha,Total\n2026-03-13,22\n", Choice{Sheets: []string{"Mayo"}}, shop.NotFound},
	} {
		if _, err := Choose([]Table{peek(t, "Hoja", c.csv)}, c.choice, nil); shop.CodeOf(err) != c.want {
			t.Errorf("%q: got %v, want %s", c.csv, err, c.want)
		}
	}
}
