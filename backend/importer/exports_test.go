package importer_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// The files have each program's headers and traps, over invented orders.
func TestKnownExportsNeedNoMapping(t *testing.T) {
	for name, want := range map[string]struct {
		totals shop.Totals
		first  string
	}{
		"shopify":        {shop.Totals{Orders: 3, Lines: 5, TotalCents: 15000, Comments: 1}, "#2001 2026-03-13 23:40:00 2 Concha: Gracias. [nombre]"},
		"square":         {shop.Totals{Orders: 1, Lines: 4, TotalCents: 700, Comments: 1}, "aQ7xKp2mZ 2026-03-13 09:15:02 1 Bun: Warm please"},
		"loyverse":       {shop.Totals{Orders: 3, Lines: 4, TotalCents: 4400, Comments: 1}, "2-1001 2026-03-13 09:15:00 2 Bun: For [nombre]"},
		"woocommerce":    {shop.Totals{Orders: 3, Lines: 4, TotalCents: 11200, Comments: 1}, "501 2026-03-13 09:15:00 2 Concha: Ring twice. [nombre]"},
		"woocommerce-es": {shop.Totals{Orders: 1, Lines: 2, TotalCents: 11200, Comments: 1}, "501 2026-03-13 09:15:00 2 Concha: Para [nombre]"},
		"tiendanube":     {shop.Totals{Orders: 3, Lines: 5, TotalCents: 117200, Comments: 1}, "101 2026-03-13 09:15:00 2 Concha: Para [nombre]"},
		"mercadolibre":   {shop.Totals{Orders: 5, Lines: 5, TotalCents: 54000}, "2000000000000101 2026-03-13 09:24:00 2 Galletas: "},
		"google-forms":   {shop.Totals{Lines: 2, Comments: 1, Reviews: 2, Rating: shop.Some(3.5)}, " 2026-03-13 13:47:02 0 Concha: Soy [nombre] y me encantó"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, file := newShop(t), importer.OnDisk(filepath.Join("testdata", "exports", name+".csv"))
			record := s.importFile(file, importer.Options{})
			if got := s.totals(); got != want.totals || record.SumCents != got.TotalCents || record.Added != record.Rows {
				t.Errorf("got %+v from %s summing %d, want %+v", got, outcomes(record.Counts), record.SumCents, want.totals)
			}
			line := s.lines()[0]
			if got := fmt.Sprintf("%s %s %s %g %s: %s", line.Order, line.Date, line.Time, line.Quantity.V, line.Product, line.Comment); got != want.first {
				t.Errorf("the first line is %q, want %q", got, want.first)
			}
			if again := s.importFile(file, importer.Options{}); again.Unchanged != again.Rows {
				t.Errorf("a second time gave %s", outcomes(again.Counts))
			}
			s.neverWrote("Zoila", "Quintero", "Secreta", "0000 4817", "00004817", "example.com")
		})
	}
}
