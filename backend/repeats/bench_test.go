package repeats_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/repeats"
	"tanda/backend/sample"
	"tanda/backend/store/storetest"
)

// BenchmarkDetect reports the detector's time as a share of the import's.
func BenchmarkDetect(b *testing.B) {
	for name, linesPerOrder := range map[string]int{"ids": 1, "no ids": 0, "three lines": 3} {
		b.Run(name, func(b *testing.B) {
			sheet := importer.InMemory("pedidos.csv", bakery(112_320, linesPerOrder))
			var importing, detecting time.Duration
			for b.Loop() {
				db, start := storetest.Open(b), time.Now()
				if _, err := importer.New(db).Import(b.Context(), sheet, importer.Options{}, importer.Run{}); err != nil {
					b.Fatal(err)
				}
				imported := time.Now()
				if err := repeats.Detect(b.Context(), db); err != nil {
					b.Fatal(err)
				}
				importing, detecting = importing+imported.Sub(start), detecting+time.Since(imported)
			}
			b.ReportMetric(100*detecting.Seconds()/importing.Seconds(), "%-of-import")
		})
	}
}

// bakery writes a sheet whose orders have so many lines, or with 0 no id.
func bakery(rows, linesPerOrder int) []byte {
	sheet := bytes.NewBufferString(withIDs)
	var (
		first sample.Order
		row   int
	)
	for line := range (sample.Bakery{Rows: rows, Seed: 1, DistinctComments: 0.5}).Orders() {
		if linesPerOrder == 0 {
			first, first.ID = line, ""
		} else if row%linesPerOrder == 0 {
			first = line
		}
		fmt.Fprintf(sheet, "%s,%s,%s,%d,%s,%q\n", first.ID, first.At.Format(time.DateTime), line.Product, line.TotalCents/100, first.Phone, line.Comment)
		row++
	}
	return sheet.Bytes()
}
