package columns

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
)

// tableOf makes twelve rows under a header. Each has a date, and then the cells that the function gives.
func tableOf(t *testing.T, header string, cells func(n int) []any) Table {
	t.Helper()
	lines := []string{header}
	for n := range 12 {
		line := []string{fmt.Sprintf("2026-03-%d", 13+n)}
		for _, cell := range cells(n) {
			line = append(line, fmt.Sprint(cell))
		}
		lines = append(lines, strings.Join(line, ","))
	}
	return peek(t, "", strings.Join(lines, "\n")+"\n")
}

func priceOf(n int) int { return 40 + n*n*7%90 }

func breadOf(n int) string { return []string{"Concha", "Rol de canela", "Dona"}[n%3] }

func opinionOf(n int) string { return fmt.Sprintf("el pan llegó frío por %d minutos", n+2) }

func onlyIf(shown bool, cell any) any {
	if shown {
		return cell
	}
	return ""
}

func questionsOf(table Table) (questions []string) {
	layout := table.Map(nil, nil)
	for _, rival := range slices.Concat(table.KindRivals(layout), table.ColumnRivals(layout, shop.Fields), table.PriceRivals(layout)) {
		questions = append(questions, strings.TrimPrefix(rival.Message, "rival_columns."))
	}
	return questions
}

func TestValuesAndArithmeticSettleAColumn(t *testing.T) {
	for _, c := range []struct {
		name, header string
		cells        func(n int) []any
		field        shop.Field
		want         string
	}{
		{"price times quantity", "Fecha,Cant,Precio unitario,Caja", func(n int) []any {
			return []any{n%3 + 1, priceOf(n), (n%3 + 1) * priceOf(n)}
		}, "total", "Caja"},
		{"less a discount", "Fecha,Cant,Precio,Importe,Dto,Queda", func(n int) []any {
			gross := (n%3 + 1) * priceOf(n)
			return []any{n%3 + 1, priceOf(n), gross, n % 2 * 5, gross - n%2*5}
		}, "total", "Queda"},
		{"less a percentage", "Fecha,Cant,Precio,Descuento %,Queda", func(n int) []any {
			return []any{n%3 + 1, priceOf(n) * 10, n % 2 * 10, (n%3 + 1) * priceOf(n) * (10 - n%2)}
		}, "total", "Queda"},
		{"a cost is no sale", "Fecha,Cant,Costo,Inversión,Precio", func(n int) []any {
			return []any{n%3 + 1, priceOf(n), (n%3 + 1) * priceOf(n), 200 + n}
		}, "total", "Precio"},
		{"an unnamed quantity", "Fecha,Bolsas,Precio,Total", func(n int) []any {
			return []any{n%3 + 1, priceOf(n), (n%3 + 1) * priceOf(n)}
		}, "quantity", "Bolsas"},
		{"what is left after a fee", "Fecha,Subtotal,Comisión,Total", func(n int) []any {
			return []any{priceOf(n) * 10, -priceOf(n) * 3, priceOf(n) * 7}
		}, "total", "Subtotal"},
		{"a running balance", "Fecha,Sale,Entra,Total", func(n int) []any {
			in := 100 + n*10
			return []any{onlyIf(n%2 == 1, in-40), onlyIf(n%2 == 0, in), 500 + n/2*30 + (1-n%2)*in + n%2*30}
		}, "total", "Entra"},
		{"a running sum, newest first", "Fecha,Caja,Total", func(n int) []any {
			left := 12 - n
			return []any{left * 100, left * (left + 1) * 50}
		}, "total", "Caja"},
		{"one discount is no balance", "Fecha,Ventas brutas,Descuentos,Ventas netas", func(n int) []any {
			off := max(6-n*6, 0)
			return []any{priceOf(n) + off, off, priceOf(n)}
		}, "total", "Ventas netas"},
		{"the lines of an order", "Fecha,Folio,Total,Importe", func(n int) []any {
			return []any{70 + n/2, priceOf(n) + priceOf(n^1), priceOf(n)}
		}, "total", "Importe"},
		{"a total of nothing", "Fecha,Total,Cobro", func(n int) []any { return []any{0, priceOf(n)} }, "total", "Cobro"},
		{"money under Cantidad", "Fecha,Cantidad", func(n int) []any { return []any{fmt.Sprint("$", priceOf(n))} }, "quantity", ""},
		{"an empty date", "Momento,Fecha,Total", func(n int) []any { return []any{"NULL", priceOf(n)} }, "date", "Momento"},
		{"whole dates under Time", "Time,Total", func(n int) []any { return []any{priceOf(n)} }, "date", "Time"},
		{"a line counter", "Fecha,No,Total", func(n int) []any { return []any{n%5 + 1, priceOf(n)} }, "id", ""},
		{"orders numbered from 1", "Fecha,Folio,Total", func(n int) []any { return []any{n + 1, priceOf(n)} }, "id", "Folio"},
		{"products under Pedido", "Fecha,Pedido,Total", func(n int) []any {
			return []any{[]string{"PASTEL", "GALLETAS"}[n%2], priceOf(n)}
		}, "id", ""},
		{"an order's number in other words", "Fecha,Código web de la venta,Total", func(n int) []any {
			return []any{900 + n, priceOf(n)}
		}, "id", "Código web de la venta"},
		{"a code beside a name", "Fecha,Artículo,Descripción,Total", func(n int) []any {
			return []any{150 + n%3, breadOf(n), priceOf(n)}
		}, "product", "Descripción"},
		{"an address", "Fecha,Total,Dónde", func(n int) []any {
			return []any{priceOf(n), fmt.Sprintf("calle del sol %d junto al parque", n)}
		}, "comment", ""},
		{"addresses under Origen", "Fecha,Total,Origen", func(n int) []any { return []any{priceOf(n), fmt.Sprint("Hidalgo ", n)} }, "channel", ""},
		{"an opinion", "Fecha,Total,Extra", func(n int) []any { return []any{priceOf(n), opinionOf(n)} }, "comment", "Extra"},
	} {
		table := tableOf(t, c.header, c.cells)
		if got := table.Map(nil, nil).header(c.field); got != c.want {
			t.Errorf("%s: the %s is %q, want %q", c.name, c.field, got, c.want)
		}
	}
}

func TestReviewsAreToldFromOrders(t *testing.T) {
	for _, c := range []struct {
		name, header string
		cells        func(n int) []any
		kind         shop.Kind
		want         Mapping
	}{
		{"a scrape", "scraped_at,name,author_title,title,review_text,owner_answer,stars,likes,score,published_at", func(n int) []any {
			return []any{"La Espiga", fmt.Sprint("user", n), "La Espiga", opinionOf(n), "gracias por venir a vernos", n%5 + 1, n, 0.5, "2026-01-02"}
		}, shop.KindReviews, Mapping{
			"scraped": "scraped_at", "name": "author_title", "comment": "review_text", "rating": "stars", "date": "published_at", "branch": "title",
		}},
		{"a review's title, and its order's id", "Fecha,Order ID,Título,Reseña,Estrellas", func(n int) []any {
			return []any{500 + n/2, fmt.Sprint("Visita ", n), opinionOf(n), n%5 + 1}
		}, shop.KindReviews, Mapping{"date": "Fecha", "title": "Título", "comment": "Reseña", "rating": "Estrellas"}},
		{"a survey", "Marca temporal,¿Cuánto gastaste?,¿Cómo calificas el pan?,Comentarios", func(n int) []any {
			return []any{priceOf(n), n%5 + 1, opinionOf(n)}
		}, shop.KindReviews, Mapping{"date": "Marca temporal", "rating": "¿Cómo calificas el pan?", "comment": "Comentarios"}},
		{"rated sales", "Fecha,Total,Estrellas,Reseña", func(n int) []any {
			return []any{priceOf(n), n%5 + 1, opinionOf(n)}
		}, shop.KindOrders, Mapping{"date": "Fecha", "total": "Total", "rating": "Estrellas", "comment": "Reseña"}},
		{"an order form", "Marca temporal,Producto,Cantidad,¿Algún comentario?", func(n int) []any {
			return []any{breadOf(n), n%3 + 1, opinionOf(n)}
		}, shop.KindOrders, Mapping{"date": "Marca temporal", "product": "Producto", "quantity": "Cantidad", "comment": "¿Algún comentario?"}},
	} {
		table := tableOf(t, c.header, c.cells)
		layout := table.Map(nil, nil)
		if layout.Kind() != c.kind || !maps.Equal(layout.Mapping(), c.want) || questionsOf(table) != nil {
			t.Errorf("%s: %s, %v, asking %v", c.name, layout.Kind(), layout.Mapping(), questionsOf(table))
		}
	}
}

func TestHerWordOnTheKindOfRowsHolds(t *testing.T) {
	sales := tableOf(t, "Fecha,Total,Comentario", func(n int) []any { return []any{priceOf(n), opinionOf(n)} })
	if layout := sales.layOut(Choice{Kind: shop.KindReviews}, Mapping{"total": "Total"}); !layout.Reviews || layout.Has(shop.FieldTotal) {
		t.Errorf("reviews were laid out as %s, %v", layout.Kind(), layout.Mapping())
	}
	reviews := tableOf(t, "Fecha,Estrellas,Reseña,Caja", func(n int) []any { return []any{4, opinionOf(n), priceOf(n)} })
	for _, choice := range []Choice{{Kind: shop.KindOrders}, {Columns: Mapping{"total": "Caja"}}, {Edits: []Edit{{Header: "Caja", Field: "total"}}}} {
		if reviews.layOut(choice, nil).Reviews {
			t.Errorf("%+v left them as reviews", choice)
		}
	}
}

func TestOnlyACloseColumnIsARival(t *testing.T) {
	for _, c := range []struct {
		header string
		cells  func(n int) []any
		want   []string
	}{
		{"Fecha,Monto A,Monto B", func(n int) []any { return []any{priceOf(n), 400 - n} }, []string{"which_total"}},
		{"Fecha,Monto A,Monto B", func(n int) []any { return []any{priceOf(n), priceOf(n)} }, nil},
		{"Fecha,Importe,IVA,Total", func(n int) []any { return []any{priceOf(n) * 25, priceOf(n) * 4, priceOf(n) * 29} }, nil},
		{"Fecha,Importe,IVA,Envío,Total", func(n int) []any { return []any{priceOf(n) * 25, priceOf(n) * 4, 30, priceOf(n)*29 + 30} }, nil},
		{"Fecha,Producto,Caja", func(n int) []any { return []any{breadOf(n), priceOf(n)} }, []string{"whether_total"}},
		{"Fecha,Producto,Caja", func(n int) []any { return []any{breadOf(n), fmt.Sprint("$", priceOf(n))} }, []string{"whether_total"}},
		{"Fecha,Producto,Mesa", func(n int) []any { return []any{breadOf(n), n%4 + 2} }, nil},
		{"Fecha,Precio unitario,Bolsas", func(n int) []any { return []any{priceOf(n), n%4 + 2} }, []string{"whether_quantity"}},
		{"Fecha,Producto,Cant,Precio", func(n int) []any { return []any{breadOf(n), n%4 + 1, priceOf(n % 3)} }, nil},
		{"Fecha,Producto,Cant,Precio", func(n int) []any { return []any{fmt.Sprint("Pan ", n), n%4 + 1, priceOf(n)} }, []string{"price"}},
		{"Fecha,Producto,Cant,Importe", func(n int) []any { return []any{breadOf(n), n%4 + 1, priceOf(n % 3)} }, []string{"price"}},
		{"Fecha,Producto,Cant,Importe", func(n int) []any { return []any{breadOf(n), n%4 + 1, (n%4 + 1) * priceOf(n%3)} }, nil},
		{"Fecha,Producto,Cant,Valor unidad", func(n int) []any { return []any{fmt.Sprint("Pan ", n), n%4 + 1, priceOf(n)} }, nil},
		{"Fecha,Efectivo,Transferencia", func(n int) []any {
			return []any{onlyIf(n%2 == 0, priceOf(n)), onlyIf(n%2 == 1, priceOf(n))}
		}, []string{"whether_total"}},
		{"Fecha,Estrellas,Reseña,Precio", func(n int) []any { return []any{n%5 + 1, opinionOf(n), priceOf(n)} }, []string{"kind"}},
		{"Fecha,Folio,Comentario", func(n int) []any { return []any{70 + n, opinionOf(n)} }, nil},
		{"Fecha uno,Fecha dos,Total", func(n int) []any { return []any{fmt.Sprint("2026-04-", 13+n), priceOf(n)} }, []string{"which_date"}},
		{"Fecha,Fecha de pago,Total", func(n int) []any { return []any{fmt.Sprint("2026-04-", 13+n), priceOf(n)} }, nil},
		{"Fecha,Total,Extra", func(n int) []any {
			return []any{priceOf(n), fmt.Sprintf("poner %d velas y sin nuez", n)}
		}, []string{"whether_comment"}},
		{"Fecha,Producto,Comentario", func(n int) []any { return []any{breadOf(n), opinionOf(n)} }, []string{"kind"}},
	} {
		if got := questionsOf(tableOf(t, c.header, c.cells)); !slices.Equal(got, c.want) {
			t.Errorf("%s: asks %v, want %v", c.header, got, c.want)
		}
	}
}

func TestAnAmountThatChangesColumnIsAskedAbout(t *testing.T) {
	month := func(header string, total int) Table {
		return tableOf(t, header, func(n int) []any { return []any{total * priceOf(n), 300 + n} })
	}
	march, april := month("Fecha,Total,Cobro", 0), month("Fecha,Total,Cobro", 1)
	rivals := april.FormerAmountRivals(april.Map(nil, nil), march.Map(nil, nil))
	if len(rivals) != 1 || rivals[0].Change.Columns["total"] != "Cobro" {
		t.Errorf("got %+v", rivals)
	}
	if rivals := april.FormerAmountRivals(april.Map(nil, nil), month("Fecha,Mesa,Cobro", 0).Map(nil, nil)); rivals != nil {
		t.Errorf("a better column that is new raised %+v", rivals)
	}
}

func TestAPriceIsKnownByItsWords(t *testing.T) {
	for header, want := range map[string]pricing{
		"Valor Unidad": ofOneUnit, "Precio por kilo (MXN)": ofOneUnit, "Item price": ofEither, "Precio total del día": ofTheRow, "Net Price": ofTheRow,
	} {
		if got := foldedHeaderOf(header).pricing(); got != want {
			t.Errorf("%s: got %d, want %d", header, got, want)
		}
	}
}

func TestTheUnusedLinesOfAFormAreNoSales(t *testing.T) {
	table := peek(t, "", "No,Cantidad,Detalle,Total\n1,2,Concha,36\n2,1,Muestra,0\n3,,,0\n4,,,0\n")
	reader, sales := NewReader(table.Map(nil, nil), Conventions{}, &Evidence{}), 0
	for _, row := range table.Sample {
		if reader.Read(row).Fault == "" {
			sales++
		}
	}
	if sales != 2 {
		t.Errorf("found %d sales, want 2", sales)
	}
}

func TestEveryWeightHasItsSign(t *testing.T) {
	unweighed := maps.Clone(signs)
	for _, fields := range append(slices.Collect(maps.Values(weights().Kinds)), weights().Fields, weights().Unnamed) {
		for field, table := range fields {
			for name := range table {
				if signs[name] == nil {
					t.Errorf("%s weighs %q, which is no sign", field, name)
				}
				delete(unweighed, name)
			}
		}
	}
	for name := range unweighed {
		t.Errorf("the sign %q has no weight", name)
	}
	shown, weighed := slices.Sorted(maps.Keys(kindSigns(Layout{}, nil))), slices.Sorted(maps.Keys(weights().Reviews.Signs))
	if !slices.Equal(shown, weighed) {
		t.Errorf("a table shows %v, and the weights are for %v", shown, weighed)
	}
}
