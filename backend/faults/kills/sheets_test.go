package kills_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tanda/backend/sample"
)

// The customer who asks to be erased.
const (
	leaverPhone   = "55 0000 0001"
	leaverComment = "El pan de muerto venía sin azahar"
)

// anyPhone matches every spelling of the sample's phones.
var anyPhone = regexp.MustCompile(`55[ )-]*0000[ -]?\d{4}`)

// The sample's columns.
const (
	_ = iota
	dateColumn
	_
	productColumn
	_
	totalColumn
	phoneColumn
	commentColumn
)

// sheets is a shop's first file, and that of a month later: longer, re-sorted and corrected.
// The CSV files have a row for each order, and the workbooks one for each line.
type sheets struct {
	firstCSV, secondCSV, firstXLSX, secondXLSX string
	grownXLSX                                  string // as the second, but it lacks no line of the first
	tidyXLSX                                   string // as the first, with no row to reject
	watched                                    string // holds the CSV files
	folder                                     string
}

func (f sheets) backup(name string) string { return filepath.Join(f.folder, name+".tanda") }

func writeSheets(t *testing.T) sheets {
	var text bytes.Buffer
	must(t, sample.Bakery{Rows: 240, Seed: 1}.WriteCSV(&text))
	rows, err := csv.NewReader(&text).ReadAll()
	must(t, err)
	header, orders := rows[:1], rows[1:]
	for _, order := range orders {
		if phone := order[phoneColumn]; phone != "" && !anyPhone.MatchString(phone) {
			t.Fatalf("the scan would miss %q", phone)
		}
	}
	orders[3][phoneColumn], orders[3][commentColumn] = leaverPhone, leaverComment
	orders[5][dateColumn] = "llamar al " + leaverPhone // a rejected row is stored with the cell at fault
	first, second := orders[:160], corrected(orders)

	f := sheets{folder: t.TempDir(), watched: t.TempDir()}
	f.firstCSV = writeCSV(t, filepath.Join(f.watched, "enero.csv"), 2*time.Hour, slices.Concat(header, first))
	f.secondCSV = writeCSV(t, filepath.Join(f.watched, "febrero.csv"), time.Hour, slices.Concat(header, second, second[:3]))
	f.firstXLSX = writeXLSX(t, filepath.Join(f.folder, "enero.xlsx"), slices.Concat(header, first, extraLines(first[:60])))
	f.secondXLSX = writeXLSX(t, filepath.Join(f.folder, "febrero.xlsx"), slices.Concat(header, second, extraLines(first[30:90])))
	f.tidyXLSX = writeXLSX(t, filepath.Join(f.folder, "limpio.xlsx"), slices.Concat(header, first[6:], extraLines(first[6:60])))
	f.grownXLSX = writeXLSX(t, filepath.Join(f.folder, "marzo.xlsx"), slices.Concat(header, second, extraLines(first[:90])))
	return f
}

func corrected(orders [][]string) (rows [][]string) {
	for i, order := range slices.Backward(orders) {
		row := slices.Clone(order)
		if i%4 == 0 {
			row[totalColumn], row[commentColumn] = strconv.Itoa(100+i), "Ya quedó, gracias. Mi número es "+row[phoneColumn]
		}
		rows = append(rows, row)
	}
	return rows
}

func extraLines(orders [][]string) (rows [][]string) {
	for _, order := range orders {
		row := slices.Clone(order)
		row[productColumn], row[totalColumn] = "Velas", "15.00"
		rows = append(rows, row)
	}
	return rows
}

// writeCSV dates the file back, since a tick leaves a fresh one alone.
func writeCSV(t *testing.T, path string, age time.Duration, rows [][]string) string {
	var text bytes.Buffer
	must(t, csv.NewWriter(&text).WriteAll(rows))
	must(t, os.WriteFile(path, text.Bytes(), 0o600))
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	return path
}

func writeXLSX(t *testing.T, path string, rows [][]string) string {
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range rows {
		must(t, book.SetSheetRow("Sheet1", "A"+strconv.Itoa(i+1), &row))
	}
	must(t, book.SaveAs(path))
	return path
}
