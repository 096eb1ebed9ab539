package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/store/storetest"
)

// linesInOrders is a sheet whose lines are spread evenly over some orders.
func linesInOrders(lines, orders int) importer.File {
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Producto,Total\n")
	for line := range lines {
		fmt.Fprintf(&sheet, "P%d,2026-03-13,Pan %d,%d\n", line%orders, line, 1+line%90)
	}
	return importer.InMemory("pedidos.csv", []byte(sheet.String()))
}

func TestLongOrdersAreLoadedAFewTimesWhateverTheirSize(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ orders, chunks int }{{1, 3}, {100, 3}, {10_000, 10}} {
		preview, err := newShop(t).Preview(t.Context(), linesInOrders(20_000, c.orders), importer.Options{})
		if err != nil || preview.Counts.Chunks != c.chunks || preview.Counts.Added != 20_000 {
			t.Errorf("%d orders: %+v, %v; want %d chunks", c.orders, preview.Counts, err, c.chunks)
		}
	}
}

func BenchmarkOneLongOrder(b *testing.B) {
	for _, lines := range []int{50_000, 200_000} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			file := linesInOrders(lines, 1)
			for b.Loop() {
				if _, err := importer.New(storetest.Open(b)).Import(b.Context(), file, importer.Options{}, importer.Run{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
