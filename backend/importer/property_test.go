package importer_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// order is the rows of one order, as typed values under header.
type order [][]any

func randomOrders(chance *rand.Rand) []order {
	products := []string{"Concha", "Rol de canela", "Pan de piña", `Pastel de 10"`, "Café, grande"}
	comments := []any{nil, "muy rico", "llegó frío;\nmal", "al 55 0000 4817", "=1+1"}
	orders := make([]order, 24)
	for n := range orders {
		date := time.Date(2026, time.Month(1+n%3), 13+chance.IntN(15), 0, 0, 0, 0, time.UTC)
		phone, comment := fmt.Sprintf("55 0000 48%02d", chance.IntN(9)), comments[chance.IntN(len(comments))]
		for range 1 + chance.IntN(4) {
			product, quantity := chance.IntN(len(products)), []int{1, 1, 2, 3, -1}[chance.IntN(5)]
			total := float64(quantity*(2250+product*33301)) / 100
			orders[n] = append(orders[n], []any{fmt.Sprint("P-", n), date, "web", products[product], quantity, total, phone, comment})
		}
	}
	return orders
}

// formats are the ways in which programs save the same rows.
var formats = []func(*testing.T, [][]any) []byte{
	func(t *testing.T, rows [][]any) []byte { return saveText(t, rows, ',', time.DateOnly, ".") },
	func(t *testing.T, rows [][]any) []byte { return saveText(t, rows, '\t', "1/2/2006", ".") },
	func(t *testing.T, rows [][]any) []byte {
		encoded, err := charmap.Windows1252.NewEncoder().Bytes(saveText(t, rows, ';', "02/01/06", ","))
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	},
	saveWorkbook,
}

func saveText(t *testing.T, rows [][]any, separator rune, dateLayout, decimal string) []byte {
	var saved bytes.Buffer
	writer := csv.NewWriter(&saved)
	writer.Comma, writer.UseCRLF = separator, separator == ';'
	for _, row := range rows {
		record := make([]string, len(row))
		for i, value := range row {
			switch value := value.(type) {
			case time.Time:
				record[i] = value.Format(dateLayout)
			case float64:
				record[i] = strings.Replace(fmt.Sprintf("%.2f", value), ".", decimal, 1)
			case string, int:
				record[i] = fmt.Sprint(value)
			}
		}
		if err := writer.Write(record); err != nil {
			t.Fatal(err)
		}
	}
	writer.Flush()
	return saved.Bytes()
}

func saveWorkbook(t *testing.T, rows [][]any) []byte {
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return saved.Bytes()
}

// scrambled lays the orders out under the header, with rows and columns in any order.
func scrambled(chance *rand.Rand, orders []order) [][]any {
	var names []any
	for name := range strings.SplitSeq(strings.TrimSpace(header), ",") {
		names = append(names, name)
	}
	rows := append([][]any{names}, slices.Concat(orders...)...)
	chance.Shuffle(len(rows)-1, func(i, j int) { rows[i+1], rows[j+1] = rows[j+1], rows[i+1] })
	columns := chance.Perm(len(names))
	for i, row := range rows {
		rows[i] = make([]any, len(row))
		for to, from := range columns {
			rows[i][to] = row[from]
		}
	}
	return rows
}

func TestAnyShuffleRepeatOrSplitEndsInTheSameData(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			chance := rand.New(rand.NewPCG(seed, 0))
			orders := randomOrders(chance)
			whole := newShop(t)
			whole.importFile(importer.InMemory("todo.csv", formats[0](t, scrambled(chance, orders))), importer.Options{})

			files := make([][]order, 1+chance.IntN(4))
			for _, one := range orders {
				for _, file := range chance.Perm(len(files))[:1+chance.IntN(len(files))] {
					files[file] = append(files[file], one)
				}
			}
			pieces := newShop(t)
			for _, file := range files {
				saved := formats[chance.IntN(len(formats))](t, scrambled(chance, file))
				record := pieces.importFile(importer.InMemory("pedidos", saved), importer.Options{ChunkRows: 1 + chance.IntN(30)})
				if record.Counts != (shop.Counts{Rows: record.Rows, Added: record.Added, Unchanged: record.Unchanged, Chunks: record.Chunks}) {
					t.Errorf("a file gave %s", outcomes(record.Counts))
				}
			}
			if got, want := pieces.contents(), whole.contents(); !slices.Equal(got, want) || len(got) != len(slices.Concat(orders...)) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
			if pieces.totals() != whole.totals() {
				t.Errorf("got %+v, want %+v", pieces.totals(), whole.totals())
			}
		})
	}
}

func TestATabThatRepeatsAnotherIsLeftOutOrHoldsCopies(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	for _, tab := range []string{"Enero", "Todo"} {
		if _, err := book.NewSheet(tab); err != nil {
			t.Fatal(err)
		}
		for i, row := range strings.Fields(itemised) {
			if err := book.SetSheetRow(tab, fmt.Sprint("A", i+1), new(strings.Split(row, ","))); err != nil {
				t.Fatal(err)
			}
		}
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	for want, sheets := range map[string][]string{"3 added": nil, "3 added, 3 copies": {"Enero", "Todo"}} {
		if got := outcomes(newShop(t).importFile(importer.InMemory("pedidos.xlsx", saved.Bytes()), importer.Options{Sheets: sheets}).Counts); got != want {
			t.Errorf("with the tabs %v: got %s", sheets, got)
		}
	}
}
