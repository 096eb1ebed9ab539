package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/importer"
)

// longBook is 300 sales of 10 each, which is more than the rows that columns are judged by.
func longBook(header, ending string) string {
	return header + "\n" + strings.Repeat("2026-03-13,Concha,10"+ending+"\n", 300)
}

func (s *testShop) doubtsOfFile(file importer.File) []importer.Doubt {
	s.t.Helper()
	preview, err := s.Preview(s.t.Context(), file, importer.Options{})
	s.must(err)
	return preview.Doubts
}

func TestWhatLiesFarDownIsAskedAbout(t *testing.T) {
	plain, flour := longBook("Fecha,Producto,Total", ""), "2026-03-14,Harina,900"
	for name, c := range map[string]struct {
		csv, quotes string
		sums        [2]int64 // of each answer, in pesos
	}{
		"an unknown kind":                     {longBook("Fecha,Producto,Total,Tipo", ",Venta") + flour + ",Varios\n", "Varios", [2]int64{3900, 3000}},
		"a column's first value":              {longBook("Fecha,Producto,Total,Clase", ",") + flour + ",Gasto\n", "Gasto", [2]int64{3000, 3900}},
		"a concept":                           {plain + "2026-03-14,Pago de luz,900\n", "Pago de luz", [2]int64{3000, 3900}},
		"a heading of expenses":               {plain + "GASTOS,,\nFecha,Producto,Total\n" + flour + "\nTotal,,900\n", "GASTOS", [2]int64{3000, 3900}},
		"sales after expenses":                {plain + "Compras,,\n" + flour + "\nABRIL,,\n2026-04-14,Rol,5\n", "Compras", [2]int64{3005, 3905}},
		"a table of suppliers":                {plain + "Fecha,Proveedor,Total\n" + flour + "\n", "Proveedor", [2]int64{3000, 3900}},
		"a table of debts":                    {plain + "Fecha,Cliente,Debe\n2026-03-14,Ana,900\n", "Debe", [2]int64{3000, 3900}},
		"a quote":                             {longBook("Fecha,Producto,Total,Estado", ",Pagado") + flour + ",Cotización\n", "Cotización", [2]int64{3900, 3000}},
		"a credit note under no known header": {longBook("Fecha,Producto,Total,Papel", ",Factura") + flour + ",Nota de crédito\n", "crédito", [2]int64{3900, 3000}},
		"another currency":                    {longBook("Fecha,Producto,Total,Moneda", ",MXN") + flour + ",USD\n", "USD", [2]int64{3900, 3000}},
		"a note that cancels":                 {longBook("Fecha,Producto,Total,Notas", ",") + flour + ",CANCELADO\n", "CANCELADO", [2]int64{3900, 3000}},
		"a trip to the bank":                  {plain + "2026-03-14,Depósito al banco,900\n", "banco", [2]int64{3900, 3000}},
		"a heading with its total":            {plain + "GASTOS,,900\n" + flour + "\n", "GASTOS", [2]int64{3000, 3900}},
		"a heading of cancelled sales":        {plain + "Cancelados de marzo,,\n" + flour + "\n", "Cancelados", [2]int64{3000, 3900}},
		"a summary with no heading":           {plain + ",Concha,2000\n,Dona,1000\n", "2 ", [2]int64{6000, 3000}},
		"more sales":                          {plain + "Día,Artículo,Importe\n2026-04-14,Rol,5\n", "302", [2]int64{3005, 5}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			doubts := s.doubtsOf(c.csv, importer.Options{})
			if len(doubts) != 1 || !strings.Contains(doubts[0].Message, c.quotes) {
				t.Fatalf("got %+v", doubts)
			}
			for i, answer := range doubts[0].Answers {
				if answer.SumCents != c.sums[i]*100 {
					t.Errorf("%q comes to %d", answer.Label, answer.SumCents)
				}
			}
			s.importFile(inMemory(c.csv), doubts[0].Answers[0].Options)
			if again := s.doubtsOfFile(inMemory(c.csv)); len(again) > 0 || s.totals().TotalCents != c.sums[0]*100 {
				t.Errorf("stored %+v, and asked %+v", s.totals(), again)
			}
		})
	}
}

func TestLeavingOutOneTableSettlesNoOther(t *testing.T) {
	s, book := newShop(t), bookHeader+"2026-03-13,Concha,10\n%s\n2026-03-14,Harina,900\n"
	under := func(heading string) importer.File { return inMemory(fmt.Sprintf(book, heading)) }
	s.importFile(under("Gastos de marzo,,"), s.doubtsOfFile(under("Gastos de marzo,,"))[0].Answers[0].Options)
	for heading, want := range map[string]int{"Gastos de abril,,": 0, "Fecha,Cliente,Apartado": 1} {
		if doubts := s.doubtsOfFile(under(heading)); len(doubts) != want {
			t.Errorf("under %q, got %+v", heading, doubts)
		}
	}
}

func TestThePreviewOffersAKindFromFarDown(t *testing.T) {
	s, file := newShop(t), inMemory(longBook("Fecha,Producto,Total,Caja", ",Centro")+"2026-03-14,Rol,5,Norte\n")
	preview, err := s.Preview(t.Context(), file, importer.Options{})
	if want := "[{Caja [{Centro true} {Norte true}]}]"; err != nil || fmt.Sprint(preview.Filters) != want || len(preview.Doubts) > 0 {
		t.Errorf("got %v, %+v, %v", preview.Filters, preview.Doubts, err)
	}
}

func TestACreditNoteTakesItsAmountOff(t *testing.T) {
	csv := "Fecha,Tipo de documento,Total\n2026-03-13,Factura,100\n2026-03-14,Nota de crédito,30\n"
	if record := newShop(t).importCSV(csv); record.SumCents != 7000 {
		t.Errorf("got %d cents", record.SumCents)
	}
}

func TestPlainHeadersRaiseNoDoubt(t *testing.T) {
	for _, csv := range []string{
		"DATA_VENDA,VALOR_VENDA,TAXA_META\n13/01/2024,\"147,74\",5\n14/01/2024,\"189,60\",5\n",
		"TRANSACTION_DATE,TRANSACTION_AMOUNT,SETTLEMENT_NET_AMOUNT\n2026-05-01,4400,4232.14\n2026-05-02,2393,2214.41\n",
		"Fecha,Monto,Detalle_venta\n2026-05-01,170,dos bocinas con su cable\n2026-05-02,59,una diadema con su funda\n",
		"data,prato,nota,comentario\n2026-05-01,Moqueca,4.5,Muito bom\n2026-05-02,Rodízio,2.0,Esperava mais\n",
	} {
		if doubts := newShop(t).doubtsOf(csv, importer.Options{}); len(doubts) > 0 {
			t.Errorf("%s raised %+v", csv, doubts)
		}
	}
}
