package importer_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/sample"
	"tanda/backend/store/storetest"
)

func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{11_232, 112_320} {
		bakery := sample.Bakery{Rows: rows, Seed: 1, DistinctComments: 0.5}
		for format, write := range map[string]func(io.Writer) error{"csv": bakery.WriteCSV, "xlsx": bakery.WriteXLSX} {
			b.Run(fmt.Sprint(format, "/", rows), func(b *testing.B) {
				file, err := os.Create(filepath.Join(b.TempDir(), "pedidos."+format))
				if err != nil {
					b.Fatal(err)
				}
				defer file.Close()
				if err := write(file); err != nil {
					b.Fatal(err)
				}
				b.ReportAllocs()
				for b.Loop() {
					record, err := importer.New(storetest.Open(b)).Import(b.Context(), importer.OnDisk(file.Name()), importer.Options{}, importer.Run{})
					if err != nil || record.Added != rows {
						b.Fatal(record, err)
					}
				}
			})
		}
	}
}
