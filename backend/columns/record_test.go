package columns

import (
	"cmp"
	"strconv"
	"strings"
	"testing"
)

func TestRowsThatWouldFalsifyTheTotal(t *testing.T) {
	for _, c := range []struct{ name, csv, want string }{
		{
			"a unit price needs its quantity",
			"Fecha,Cantidad,Precio unitario\n2026-03-13,x3,10\n2026-03-13,una docena,10\n2026-03-13,,10\n",
			"3000 bad_amount 1000",
		},
		{
			"a total does not",
			"Fecha,Cantidad,Total\n2026-03-13,una docena,120\n",
			"12000",
		},
		{
			"thousands typed without quotes",
			"Fecha,Total,Notas\n2026-03-13,$1,200.00,\n2026-03-13,$1,200,\n2026-03-13,44,200,\n2026-03-13,$44.00,,\n",
			"extra_cells extra_cells 4400 4400",
		},
		{
			"figures below the sales",
			"Fecha,Producto,Total\n2026-03-13,Pan,20\n,Rol,40\n,Pay,60\n,Promedio,40\n,Venta del mes,120\n",
			"2000 4000 6000 not_an_order totals_row",
		},
		{
			"payments that never came",
			"Total,Estado\n1,Rechazado\n2,Declined\n3,Cancelación\n4,Cancelación rechazada\n",
			"cancelled cancelled cancelled 400",
		},
	} {
		table := peek(t, "", c.csv)
		layout := table.Map(nil, nil)
		layout.PerUnit = table.PricesUnits(layout, "")
		reader := NewReader(layout, Conventions{}, &Evidence{})
		var got []string
		for _, row := range table.Sample {
			if record := reader.Read(row); record.Cancelled {
				got = append(got, "cancelled")
			} else {
				got = append(got, cmp.Or(string(record.Fault), strconv.FormatInt(record.Amount.V, 10)))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}
