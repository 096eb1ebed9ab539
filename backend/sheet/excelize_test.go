package sheet

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tanda/backend/shop"
)

// generatedBook has cells of every kind, with formats under which excelize shows them as Cell.String does.
func generatedBook(seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	f := excelize.NewFile()
	defer f.Close()
	must(0, f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(seed%2 == 1)}))
	style := func(code string) int { return must(f.NewStyle(&excelize.Style{CustomNumFmt: &code})) }
	moment, clock, padded := style("yyyy-mm-dd hh:mm:ss"), style("hh:mm:ss"), style("000000")
	pieces := []string{"pan", " ", "ñ", "<", "&", `"`, "\n", "🥐", "'"}
	text := func() string {
		return fmt.Sprint(pieces[random.IntN(len(pieces))], random.IntN(1e6), pieces[random.IntN(len(pieces))])
	}
	must(f.NewSheet("Año & mes"))
	for _, name := range f.GetSheetList() {
		for range 2500 {
			ref, styleID := must(excelize.CoordinatesToCellName(1+random.IntN(30), 1+random.IntN(400))), 0
			var value any
			switch random.IntN(9) {
			case 0:
				value = float64(random.IntN(2e6)-1e6) / 100
			case 1:
				value = random.Int64N(1e14)
			case 2:
				value = random.IntN(2) == 0
			case 3:
				value, styleID = time.Date(2024, 1, 1+random.IntN(900), 0, 1+random.IntN(1439), 0, 0, time.UTC), moment
			case 4:
				value, styleID = float64(random.IntN(96))/96, clock
			case 5:
				value, styleID = random.IntN(5000), padded
			case 6:
				must(0, f.SetCellRichText(name, ref, []excelize.RichTextRun{{Text: text()}, {Text: text(), Font: &excelize.Font{Bold: true}}}))
				continue
			default:
				value = text()
			}
			must(0, f.SetCellValue(name, ref, value))
			must(0, f.SetCellStyle(name, ref, ref, styleID))
		}
	}
	return must(f.WriteToBuffer()).Bytes()
}

func TestAgreesWithExcelize(t *testing.T) {
	for seed := range uint64(2) {
		data := generatedBook(seed)
		reference := must(excelize.OpenReader(bytes.NewReader(data)))
		sheets := must(Open(inMemory(data), Options{})).Sheets
		for i, name := range reference.GetSheetList() {
			got := map[[2]int]string{}
			for row, err := range sheets[i].Rows {
				for column, cell := range must(row, err).Cells {
					got[[2]int{row.Number, column}] = cell.String()
				}
			}
			for above, row := range must(reference.GetRows(name)) {
				for column, want := range row {
					at := [2]int{above + 1, column}
					if got[at] != want {
						t.Fatalf("seed %d, %s %v: got %q, want %q", seed, name, at, got[at], want)
					}
					delete(got, at)
				}
			}
			if len(got) > 0 || sheets[i].Name != name {
				t.Errorf("seed %d: %s is read as %s, with %d cells too many", seed, name, sheets[i].Name, len(got))
			}
		}
	}
}

func TestPassword(t *testing.T) {
	seal := func(password string) []byte {
		plain := bookOf(`<row><c><v>1</v></c></row>`).with("padding", string(make([]byte, 8192))).zipped()
		return must(excelize.Encrypt(plain, &excelize.Options{Password: password}))
	}
	sealed := seal("piñón")
	wantRows(t, sealed, Options{Password: "piñón"}, "1:1")
	wantRows(t, seal(builtInPassword), Options{}, "1:1")
	wantFailure(t, sealed, Options{}, shop.PasswordNeeded, "sheet.password_missing")
	wantFailure(t, sealed, Options{Password: "pinon"}, shop.PasswordNeeded, "sheet.password_wrong")
	wantFailure(t, sealed[:len(sealed)/2], Options{Password: "piñón"}, shop.DamagedFile, "sheet.damaged")
}
