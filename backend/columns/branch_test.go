package columns

import (
	"fmt"
	"testing"

	"tanda/backend/shop"
)

func TestABranchIsTheShopsPlaceAndNotTheCustomers(t *testing.T) {
	oneOf := func(values ...string) func(int) string { return func(n int) string { return values[n%len(values)] } }
	shops := oneOf("Centro", "Av. Juárez", "Norte")
	homes := func(n int) string { return fmt.Sprint("Calle Pino ", n+10) }
	towns := oneOf("León", "León", "León", "León", "Tula", "Lima", "León", "León", "León", "León", "Cali", "Vigo")
	const orders, reviews = "Fecha,Producto,Total,", "Fecha,Reseña,Estrellas,"
	for _, c := range []struct {
		table, header string
		value         func(int) string
		want          bool
	}{
		{orders, "Sucursal", shops, true},
		{orders, "Sucursal", oneOf("1", "2"), true},
		{orders, "Location", shops, true},
		{orders, "Store", oneOf("Centro"), true},
		{orders, "Location", homes, false},
		{orders, "Customer location", shops, false},
		{orders, "Dirección de la sucursal", shops, false},
		{orders, "Tienda", oneOf("web", "whatsapp"), false},
		{orders, "Title", shops, false},
		{reviews, "restaurant_name", homes, true},
		{reviews, "¿Qué sucursal visitaste?", shops, true},
		{reviews, "title", shops, true},
		{reviews, "title", oneOf("Muy rico", "Excelente"), false},
		{reviews, "Location", shops, true},
		{reviews, "Location", towns, false},
		{reviews, "Location", oneOf("4", "5"), false},
		{reviews, "user_location", shops, false},
	} {
		table := tableOf(t, c.table+c.header, func(n int) []any {
			if c.table == reviews {
				return []any{opinionOf(n), 1 + n%5, c.value(n)}
			}
			return []any{breadOf(n), priceOf(n), c.value(n)}
		})
		if got := table.Map(nil, nil).Has(shop.FieldBranch); got != c.want {
			t.Errorf("%s%s with %q: taken is %v", c.table, c.header, c.value(0), got)
		}
	}
}
