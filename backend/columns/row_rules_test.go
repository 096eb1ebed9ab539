package columns

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"tanda/backend/shop"
)

// ruled lays out a sheet with the rules that it would get if the owner chose nothing.
func ruled(t *testing.T, csv string) (Table, Layout) {
	t.Helper()
	table := peek(t, "", csv)
	layout := table.Map(nil, nil)
	layout.RowRules.UsualAmount = table.UsualAmount(layout)
	layout.RowRules.Expenses, layout.RowRules.MoneyOut = table.ExpenseRules(layout, RowRules{}), table.MoneyOut(layout)
	return table, layout
}

// dated gives each of the rows, which are parted by "|", the same date.
func dated(header, rows string) string {
	return "Fecha," + header + "\n2026-03-13," + strings.ReplaceAll(rows, "|", "\n2026-03-13,") + "\n"
}

// amountsOf writes each row's amount, or why it has none that counts.
func amountsOf(table Table, layout Layout) string {
	var got []string
	reader := NewReader(layout, Conventions{}, &Evidence{})
	for _, row := range table.Sample {
		record := reader.Read(row)
		got = append(got, cmp.Or(string(record.Fault), fmt.Sprint(record.Amount.V/100)))
	}
	return strings.ReplaceAll(strings.Join(got, " "), string(shop.FilteredOut), "out")
}

func TestSalesAreToldFromTheRestOfABook(t *testing.T) {
	for _, c := range []struct{ name, header, rows, want, asks string }{
		{"expenses", "Tipo,Concepto,Total", "Venta,Pan,20|GASTO,Harina,500|Egresos varios,Gas,9", "20 out out", ""},
		{"in English", "Category,Item,Amount", "Sales,Soup,20|Purchases,Ham,500|Payroll,Week,90", "20 out out", ""},
		{"in Portuguese", "Natureza,Item,Total", "Receita,Pão,20|Despesa,Farinha,500", "20 out", ""},
		{"the customer's purchase", "Tipo,Producto,Total", "Compra,Pan,20|Retiro,Rol,30|Reembolso,Pan,20", "20 30 -20", ""},
		{"a charge for delivery", "Producto,Total", "Pan,20|Gastos de envío,30", "20 30", ""},
		{"a menu", "Categoría,Producto,Total", "Entradas,Sopa,20|Bebidas,Café,30", "20 30", ""},
		{"an unknown kind", "Tipo,Concepto,Total", "Venta,Pan,20|Gasto,Gas,9|Varios,Bolsas,5", "20 out 5", "are_sales [Varios]"},
		{"only the concept says so", "Concepto,Total", "Pan,20|Pago de luz,300|Rol,30", "20 out 30", "look_like_expenses [Pago de luz]"},
		{"a purchase", "Concepto,Total", "Pan,20|Compra de harina,300|Rol,30", "20 300 30", "are_sales [Compra de harina]"},
		{"money that only goes out", "Concepto,Total", "Pan,20|Pan,-20|Harina,-300", "20 -20 -300", "are_sales [Harina]"},
		{"goods that go out", "Movimiento,Producto,Total", "Entrada,Pan,20|Salida,Pan,30", "20 out", "look_like_expenses [Salida]"},
		{"credits and debits", "Clase,Concepto,Total", "CR,Pan,20|DR,Harina,9", "20 9", "are_sales [DR]"},
		{"wages that came in", "Tipo,Concepto,Total", "Ingreso,Nómina,20|Egreso,Gas,9|Ingreso,Pan,5", "20 out 5", "are_sales [Nómina]"},
		{"and their category", "Tipo,Total,Rubro", "Ingreso,20,Nómina|Egreso,9,Otros|Ingreso,5,Otros", "20 out 5", "are_sales [Nómina]"},
		{"a kind that only spends", "Type,Item,Total", "Payment,Mug,20|Card,Fuel,-9|Card,Mug,-5|Payment,Fuel,3", "20 -9 -5 3", "are_sales [Card]"},
		{"goods for other bakers", "Familia,Producto,Total", "Pan,Rol,20|Materia prima,Harina,9", "20 out", "look_like_expenses [Materia prima]"},
		{"nothing but expenses", "Tipo,Concepto,Total", "Gasto,Gas,9|Gasto,Harina,5", "out out", "look_like_expenses [Gasto]"},
		{"a list of suppliers' bills", "Concepto,Proveedor,Importe", "Harina,Molino,500|Azúcar,Ingenio,90", "500 90", "expense_list [Proveedor]"},
		{"a cash book", "Concepto,Ingresos,Egresos", "Pan,20,|Harina,,500|Gas,0,9|Rol,30,0", "20 out out 30", ""},
		{"a cost beside each price", "Producto,Total,Costo", "Pan,20,8|Rol,30,9|Muestra,0,9", "20 30 0", ""},
		{"an opening balance", "Concepto,Total", "Saldo inicial,900|Pan,20", "not_an_order 20", ""},
		{"subtotals", "Concepto,Total", "Pan,20|Rol,30|Corte de caja,50|Pan,20|Pay,60|,80", "20 30 totals_row 20 60 totals_row", ""},
		{"a day's only record", "Concepto,Total", "Corte de caja,50|Corte de caja,70", "50 70", ""},
		{"voids", "Tipo,Producto,Total", "Venta,Pan,20|Void,Pan,20|Venta,Rol,30|Anulación,Rol,-30", "20 not_an_order 30 -30", ""},
		{"a status under another name", "Producto,Total,Resultado", "Pan,20,Listo|Rol,30,Cancelado", "20 30", "are_sales [Cancelado]"},
	} {
		table, layout := ruled(t, dated(c.header, c.rows))
		var asks []string
		for _, rival := range table.RowRivals(layout, "libro.csv") {
			asks = append(asks, fmt.Sprint(strings.TrimPrefix(rival.Message, "rival_rows."), " ", rival.Facts["Values"]))
		}
		if got := amountsOf(table, layout); got != c.want || strings.Join(asks, "; ") != c.asks {
			t.Errorf("%s: got %q and %q, want %q and %q", c.name, got, asks, c.want, c.asks)
		}
	}
}

func TestAFilterFollowsItsColumnUnderASecondHeader(t *testing.T) {
	table, layout := ruled(t, "Tipo,Producto,Total\nVenta,Pan,20\nGasto,Gas,9\nProducto,Tipo,Total\nHarina,Gasto,5\nRol,Venta,30\n")
	if got := amountsOf(table, layout); got != "20 out repeated_header out 30" {
		t.Error(got)
	}
}

func TestHowATotalWasPaidIsNoSale(t *testing.T) {
	table, layout := ruled(t, "Producto,Total\nPan,20\nRol,30\nTotal,50\nEfectivo,40\nTarjeta,10\nPay,60\n")
	if got := amountsOf(table, layout); got != "20 30 totals_row not_an_order not_an_order 60" {
		t.Error(got)
	}
}

func TestLargeAmountsAreToldFromPhones(t *testing.T) {
	for amounts, want := range map[string]string{
		"150.000.000|$ 987.654.321|45.000,50":  "150000000 987654321 45000",
		"123456789|45000|80000":                "123456789 45000 80000",
		"2500000000|1234567891.50|45000|90000": "2500000000 1234567891 45000 90000",
		"310456789|420456781|1234567891":       "310456789 420456781 1234567891",
		"20|30|150000000":                      "20 30 150000000",
		"20|30|5500000073|212345678":           "20 30 bad_amount bad_amount",
		"$20.00|$30.00|$5,500,000,073.00":      "20 30 bad_amount",
		"20|30|5.5E+09":                        "20 30 bad_amount",
		"45000|90000000|3001234567|912345678":  "45000 90000000 bad_amount bad_amount",
		"5500000073|5500000074|525500000075":   "bad_amount bad_amount bad_amount",
		"$5,500,000,073.00":                    "bad_amount",
	} {
		table, layout := ruled(t, dated("Total", `"`+strings.ReplaceAll(amounts, "|", `"|"`)+`"`))
		if got := amountsOf(table, layout); got != want {
			t.Errorf("%s: got %s, want %s", amounts, got, want)
		}
	}
}

func TestAnOrdersTotalIsToldFromEqualPrices(t *testing.T) {
	for _, c := range []struct {
		name, header, rows string
		likely, unsure     bool
	}{
		{"totals", "Hora,Producto,Total", "9:00,Pan,50|9:00,Rol,50|9:30,Pan,80|9:30,Pay,80|9:45,Rol,90|9:45,Pay,90", true, false},
		{"one price for all", "Hora,Producto,Total", "9:00,Pan,20|9:00,Rol,20|9:30,Pan,20|9:30,Pay,20|9:45,Rol,20|9:45,Pay,20", false, false},
		{"prices", "Hora,Producto,Total", "9:00,Pan,20|9:00,Rol,30|9:30,Pan,20|9:30,Pay,60", false, false},
		{"no time of day", "Producto,Total", "Pan,50|Rol,50|Pan,80|Pay,80|Rol,90|Pay,90", false, true},
	} {
		table, layout := ruled(t, dated(c.header, c.rows))
		if got := table.Moments(layout); got.Likely != c.likely || got.Unsure != c.unsure {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}
