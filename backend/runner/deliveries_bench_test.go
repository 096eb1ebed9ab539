package runner

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store/storetest"
)

// BenchmarkOneDelivery takes a new order from the queue to its line and its label. The first after a file is reported apart.
func BenchmarkOneDelivery(b *testing.B) {
	for _, rows := range []int{11_232, 1_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			ctx, db := b.Context(), storetest.Open(b)
			own := labeler.New(db, &keychain.Keychain{})
			must := func(_ any, err error) {
				if err != nil {
					b.Fatal(err)
				}
			}
			var file bytes.Buffer
			must(nil, sample.Bakery{Rows: rows, Seed: 1, DistinctComments: 0.5}.WriteCSV(&file))
			must(importer.New(db).Import(ctx, importer.InMemory("pedidos.csv", file.Bytes()), importer.Options{}, importer.Run{}))
			must(own.ApplyRules(ctx))
			sent := 0
			deliver := func() {
				sent++
				row := deliveredRow(fmt.Sprintf("id=W-%[1]d, product=Pastel, total=420, comment=Llegó aplastado %[1]d", sent))
				must(db.Deliveries().Receive(ctx, shop.Delivery{Key: fmt.Sprint(sent), Rows: []shop.DeliveredRow{row}}))
				must(ImportDeliveries(ctx, db, own))
			}
			start := time.Now()
			deliver()
			first := time.Since(start)
			for b.Loop() {
				deliver()
			}
			b.ReportMetric(first.Seconds(), "s/first")
			if totals, err := db.Totals(ctx); totals.Lines != rows+sent {
				b.Fatal(totals, err)
			}
		})
	}
}
