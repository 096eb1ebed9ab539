package sheet_test

import (
	"bytes"
	"io"
	"testing"

	"tanda/backend/sample"
	"tanda/backend/sheet"
)

func BenchmarkRows(b *testing.B) {
	bakery := sample.Bakery{Rows: 112_320, Seed: 1, DistinctComments: 0.5}
	for format, write := range map[string]func(io.Writer) error{"csv": bakery.WriteCSV, "xlsx": bakery.WriteXLSX} {
		b.Run(format, func(b *testing.B) {
			var file bytes.Buffer
			if err := write(&file); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				book, err := sheet.Open(io.NewSectionReader(bytes.NewReader(file.Bytes()), 0, int64(file.Len())), sheet.Options{})
				if err != nil {
					b.Fatal(err)
				}
				for _, err := range book.Sheets[0].Rows {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
