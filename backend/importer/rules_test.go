package importer_test

import (
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// delivery is one file, and either its outcomes or the question that it raises.
type delivery struct {
	csv     string
	options importer.Options
	want    string
}

const (
	brief = "Pedido,Fecha,Producto,Total,Comentario\n"
	noID  = "Fecha,Producto,Total,Comentario\n"
)

func sheetOf(header string, rows ...string) string { return header + strings.Join(rows, "\n") + "\n" }

var (
	twoOrders = sheetOf(brief, "1,2026-01-13,Concha,22,", "2,2026-01-14,Rol,38,ok")
	february  = sheetOf(brief, "1,2026-02-13,Concha,22,", "2,2026-02-14,Concha,22,")
	itemised  = sheetOf(brief, "1,2026-01-13,Concha,22,rico", "1,2026-01-13,Rol,38,rico", "1,2026-01-13,Concha,22,rico")
)

var dataRules = []struct {
	name       string
	deliveries []delivery
	want       shop.Totals
}{
	{"a correction updates its order, and other orders are left alone", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: sheetOf(brief, "2,2026-01-14,Pay,380,"), want: "1 updated"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 40200}},

	{"a column that a file lacks leaves stored values alone", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: "Fecha,Pedido,Producto\n2026-01-14,2,Rol\n", want: "1 unchanged"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 6000, Comments: 1}},

	{"saving as CSV drops seconds and changes nothing", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13 10:30:45,Concha,22,"), want: "1 added"},
		{csv: sheetOf(brief, "1,13/01/2026 10:30,Concha,22,"), want: "1 unchanged"},
		{csv: sheetOf(brief, "1,13/01/2026,Concha,22,"), want: "1 unchanged"},
	}, shop.Totals{Orders: 1, Lines: 1, TotalCents: 2200}},

	{"the stored one of two differing copies keeps counting", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", "1,2026-01-13,Concha,44,"), want: "1 added, 1 copies"},
		{csv: sheetOf(brief, "1,2026-01-13,Concha,44,", "1,2026-01-13,Concha,22,"), want: "1 unchanged, 1 copies"},
	}, shop.Totals{Orders: 1, Lines: 1, TotalCents: 2200}},

	{"she can say that repeats are second units", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", "1,2026-01-13,Concha,22,"), options: importer.Options{Rows: shop.RowsAreLines}, want: "2 added"},
		{csv: sheetOf(brief, "2,2026-01-14,Rol,38,", "2,2026-01-14,Rol,38,"), want: "2 added"},
	}, shop.Totals{Orders: 2, Lines: 4, TotalCents: 12000}},

	{"a refund is no copy, and a later one spares its sale", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", "1,2026-01-13,Concha,-22,", "2,2026-01-14,Rol,38,"), want: "3 added"},
		{csv: sheetOf(brief, "2,2026-02-02,Rol,-38,"), want: "1 added"},
		{csv: sheetOf(brief, "2,2026-01-14,Rol,38,"), want: "1 unchanged"},
	}, shop.Totals{Orders: 2, Lines: 4}},

	{"an order loses lines, and its comment still counts", []delivery{
		{csv: itemised, want: "3 added"},
		{csv: sheetOf(brief, "1,2026-01-13,Rol,38,rico"), want: "1 unchanged, 2 removed"},
	}, shop.Totals{Orders: 1, Lines: 1, TotalCents: 3800, Comments: 1}},

	{"a rejected row removes no line", []delivery{
		{csv: itemised, want: "3 added"},
		{csv: sheetOf(brief, "1,2026-01-13,Rol,38,rico", "1,ayer,Concha,22,rico"), want: "1 unchanged, 1 rejected"},
	}, shop.Totals{Orders: 1, Lines: 3, TotalCents: 8200, Comments: 1}},

	{"a file of whole orders spares their lines", []delivery{
		{csv: itemised, want: "3 added"},
		{csv: "Pedido,Fecha,Total\n1,2026-01-13,82\n", want: "1 unchanged"},
	}, shop.Totals{Orders: 1, Lines: 3, TotalCents: 8200, Comments: 1}},

	{"an order's total on every line counts once", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,60,ok", "1,2026-01-13,Rol,60,ok", "2,2026-01-13,Concha,22,"), want: "3 added"},
		{csv: sheetOf(brief, "1,2026-01-13,Rol,60,ok", "1,2026-01-13,Concha,60,ok"), want: "2 unchanged"},
	}, shop.Totals{Orders: 2, Lines: 3, TotalCents: 8200, Comments: 1}},

	{"two products of one price are two amounts", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", "1,2026-01-13,Dona,22,", "2,2026-01-13,Dona,22,"), want: "3 added"},
	}, shop.Totals{Orders: 2, Lines: 3, TotalCents: 6600}},

	{"further lines take their order's date", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Rol,60,ok", "1,,Concha,,"), want: "2 added"},
		{csv: sheetOf(brief, "1,2026-01-13,Rol,60,ok", "1,,Concha,,"), want: "2 unchanged"},
	}, shop.Totals{Orders: 1, Lines: 2, TotalCents: 6000, Comments: 1}},

	{"a cancelled order is kept out of the totals", []delivery{
		{csv: "Pedido,Fecha,Total,Estado\n1,2026-01-13,22,Entregado\n2,2026-01-13,38,Entregado\n", want: "2 added"},
		{csv: "Pedido,Fecha,Total,Estado\n1,2026-01-13,22,CANCELADO\n", want: "1 updated"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 3800}},

	{"a unit price is multiplied", []delivery{
		{csv: "Fecha,Cantidad,Precio unitario\n2026-01-13,3,22.50\n", want: "1 added"},
	}, shop.Totals{Orders: 1, Lines: 1, TotalCents: 6750}},

	{"ids with other dates are asked about, and a restart is remembered", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: february, want: "ids_reused"},
		{csv: february, options: importer.Options{IDs: shop.IDsRestart}, want: "2 added"},
		{csv: sheetOf(brief, "1,2026-03-13,Concha,22,"), want: "1 added"},
		{csv: twoOrders, want: "2 unchanged"},
	}, shop.Totals{Orders: 5, Lines: 5, TotalCents: 12600, Comments: 1}},

	{"ids with other dates may be corrections", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: february, options: importer.Options{IDs: shop.IDsCorrected}, want: "2 updated"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 4400}},

	{"or another shop, which its next file finds by itself", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: february, options: importer.Options{Source: "Sucursal"}, want: "2 added"},
		{csv: twoOrders, want: "2 unchanged"},
		{csv: february, want: "2 unchanged"},
	}, shop.Totals{Orders: 4, Lines: 4, TotalCents: 10400, Comments: 1}},

	{"ids that restart within a file need no question", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: twoOrders + strings.TrimPrefix(february, brief), want: "2 added, 2 unchanged"},
	}, shop.Totals{Orders: 4, Lines: 4, TotalCents: 10400, Comments: 1}},

	{"shared orders outweigh other headers", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: "Order,Date,Item,Amount\n2,2026-01-14,Rol,38\n3,2026-01-15,Rol,38\n", want: "1 added, 1 unchanged"},
	}, shop.Totals{Orders: 3, Lines: 3, TotalCents: 9800, Comments: 1}},

	{"the date order and the mapping are remembered", []delivery{
		{csv: "Clave,Cuándo,Lana\nx1,03/04/2026,22\n", want: "ambiguous_dates"},
		{csv: "Clave,Cuándo,Lana\nx1,03/04/2026,22\n", options: importer.Options{DateOrder: shop.MonthFirst, Columns: map[shop.Field]string{"total": "Lana"}}, want: "1 added"},
		{csv: "LANA,cuando,Clave\n22,2026-03-04,x1\n38,04/05/2026,x2\n", want: "1 added, 1 unchanged"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 6000}},

	{"with no id, equal purchases stay two while a column comes and goes", []delivery{
		{csv: sheetOf(noID, "2026-01-13,Concha,22,ok", "2026-01-13,Concha,22,ok"), want: "2 added"},
		{csv: "Fecha,Producto,Total\n" + strings.Repeat("2026-01-13,Concha,22\n", 3), want: "1 added, 2 unchanged"},
		{csv: sheetOf(noID, "2026-01-13,Concha,22,rico", "2026-01-13,Concha,22,ok", "2026-01-13,Concha,22,ok"), want: "1 updated, 2 unchanged"},
	}, shop.Totals{Orders: 3, Lines: 3, TotalCents: 6600, Comments: 3}},

	{"with no id, the afternoon's purchase is not the morning's", []delivery{
		{csv: sheetOf(noID, "2026-01-13 09:00,Concha,22,"), want: "1 added"},
		{csv: sheetOf(noID, "2026-01-13 17:00,Concha,22,"), want: "1 added"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 4400}},

	{"a sum with no label is a totals row", []delivery{
		{csv: "Fecha,Total\n2026-01-13,22\n2026-01-14,38\n,5\n,65\n", want: "3 added, 1 skipped"},
	}, shop.Totals{Orders: 3, Lines: 3, TotalCents: 6500}},

	{"a product or a comment may begin with total", []delivery{
		{csv: sheetOf(noID, "2026-01-13,Total Care,22,", "2026-01-13,Concha,22,Total desastre"), want: "2 added"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 4400, Comments: 1}},

	{"ids that say there is none are no order", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Rol,38,", "2,2026-01-13,Rol,38,", "S/N,2026-01-13,Concha,22,", "S/N,2026-01-14,Concha,22,"), want: "4 added"},
	}, shop.Totals{Orders: 4, Lines: 4, TotalCents: 12000}},

	{"a refund in a file that overlaps its sale's date spares it", []delivery{
		{csv: twoOrders, want: "2 added"},
		{csv: sheetOf(brief, "3,2026-01-13,Pan,20,", "1,2026-02-15,Concha,-22,"), want: "2 added"},
	}, shop.Totals{Orders: 3, Lines: 4, TotalCents: 5800, Comments: 1}},

	{"a refunded sale and its refund net nothing", []delivery{
		{csv: "Pedido,Fecha,Total,Estado\n1,2026-01-13,22,Reembolsado\n1,2026-01-14,-22,Reembolsado\n", want: "2 added"},
	}, shop.Totals{Orders: 1, Lines: 2}},

	{"subtotals and the breakdown below a total are no sales", []delivery{
		{csv: sheetOf(noID, "2026-01-13,Concha,22,", "2026-01-13,Total día,22,", "2026-01-14,Rol,38,", ",Weekly total,60,", ",Efectivo,60,"), want: "2 added, 3 skipped"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 6000}},

	{"a pasted table may have its columns in another order", []delivery{
		{csv: "Fecha,Cantidad,Total\n2026-01-13,2,44\nFecha,Total,Cantidad\n2026-01-14,38,1\n", want: "2 added, 1 skipped"},
	}, shop.Totals{Orders: 2, Lines: 2, TotalCents: 8200}},

	{"a line with no id and no date continues the order above", []delivery{
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", ",,Rol,38,"), want: "2 added"},
	}, shop.Totals{Orders: 1, Lines: 2, TotalCents: 6000}},

	{"a price is a unit's, unless it grows with the quantity", []delivery{
		{csv: "Fecha,Producto,Cantidad,Precio\n2026-01-13,Concha,3,10\n", want: "1 added"},
		{csv: "Fecha,Producto,Cantidad,Precio\n2026-01-14,Rol,1,10\n2026-01-15,Rol,2,20\n", want: "2 added"},
		{csv: "Fecha,Producto,Cantidad,Precio,Total\n2026-01-16,Rol,2,10,15\n", want: "1 added"},
	}, shop.Totals{Orders: 4, Lines: 4, TotalCents: 7500}},

	{"Excel drops the zeros of an id", []delivery{
		{csv: sheetOf(brief, "001,2026-01-13,Concha,22,", "002,2026-01-14,Rol,38,"), want: "2 added"},
		{csv: sheetOf(brief, "1,2026-01-13,Concha,22,", "2,2026-01-14,Rol,38,", "3,2026-01-15,Rol,38,"), want: "1 added, 2 unchanged"},
		{csv: sheetOf(brief, "001,2026-01-13,Concha,22,", "003,2026-01-15,Rol,38,"), want: "2 unchanged"},
		{csv: sheetOf(brief, "03,2026-01-20,Rol,38,"), want: "1 added"},
	}, shop.Totals{Orders: 4, Lines: 4, TotalCents: 13600}},

	{"the first order of a restarted month is enough", []delivery{
		{csv: twoOrders + "1,2026-02-01,Concha,22,\n", want: "3 added"},
	}, shop.Totals{Orders: 3, Lines: 3, TotalCents: 8200, Comments: 1}},

	{"a header alone is an empty import", []delivery{{csv: brief}}, shop.Totals{}},
}

func TestDataRules(t *testing.T) {
	for _, rule := range dataRules {
		t.Run(rule.name, func(t *testing.T) {
			t.Parallel()
			for _, chunkRows := range []int{1, 100} {
				s := newShop(t)
				for i, d := range rule.deliveries {
					d.options.ChunkRows = chunkRows
					if got := s.deliver(d); got != d.want {
						t.Errorf("file %d in chunks of %d: got %q, want %q", i+1, chunkRows, got, d.want)
					}
				}
				if got := s.totals(); got != rule.want {
					t.Errorf("chunks of %d: got %+v, want %+v", chunkRows, got, rule.want)
				}
			}
		})
	}
}

func (s *testShop) deliver(d delivery) string {
	s.t.Helper()
	file := importer.InMemory("pedidos.csv", []byte(d.csv))
	if preview, _ := s.Preview(s.t.Context(), file, d.options); preview.Question != nil {
		_, err := s.Import(s.t.Context(), file, d.options, importer.Run{})
		return string(shop.CodeOf(err))
	}
	return outcomes(s.importFile(file, d.options).Counts)
}

func TestACorrectedRowWithNoIDIsAskedAbout(t *testing.T) {
	for remove, want := range map[bool]int64{false: 14200, true: 10400} {
		s := newShop(t)
		s.importCSV(sheetOf(noID, "2026-01-02,Concha,22,", "2026-01-13,Concha,22,", "2026-01-14,Rol,38,"))
		record := s.importCSV(sheetOf(noID, "2026-01-13,Concha,22,", "2026-01-14,Rol,60,"))
		absent, err := s.db.Imports().Absent(t.Context(), record.ID, 0, 10)
		if err != nil || record.Absent != 1 || len(absent) != 1 || absent[0].Amount.V != 3800 {
			t.Fatalf("absent: %d, %+v, %v", record.Absent, absent, err)
		}
		if err := s.db.Imports().DecideAbsent(t.Context(), record.ID, remove); err != nil || s.totals().TotalCents != want {
			t.Errorf("remove %v: got %+v, %v", remove, s.totals(), err)
		}
		s.check()
	}
}
