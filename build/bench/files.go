package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"tanda/backend/sample"
)

// sheets are the same orders in both formats. Half the rows have a comment that no other has.
type sheets struct{ csv, xlsx string }

func (b bench) writeSheets(rows int, shuffled bool) (sheets, error) {
	bakery := sample.Bakery{Rows: rows, Seed: 1, DistinctComments: 0.5, ShuffledIDs: shuffled}
	stem := filepath.Join(b.folder, fmt.Sprint("pedidos-", shuffled))
	csv, err := os.Create(stem + ".csv")
	if err != nil {
		return sheets{}, err
	}
	defer csv.Close()
	xlsx, err := os.Create(stem + ".xlsx")
	if err != nil {
		return sheets{}, err
	}
	defer xlsx.Close()
	// Synced, so that the first case does not pay for writing them out.
	return sheets{csv.Name(), xlsx.Name()}, errors.Join(bakery.WriteCSV(csv), bakery.WriteXLSX(xlsx), csv.Sync(), xlsx.Sync())
}

func writeCSV(path string, rows int, distinct float64) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(sample.Bakery{Rows: rows, Seed: 1, DistinctComments: distinct}.WriteCSV(file), file.Close())
}
