package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/words"
)

const salesHeader = "Pedido,Fecha,Producto,Total\n"

// rowsOf writes a row for each number from first to last. In the pattern, # stands for the number.
func rowsOf(first, last int, pattern string) string {
	var rows strings.Builder
	for n := first; n <= last; n++ {
		rows.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(n)) + "\n")
	}
	return rows.String()
}

var tenSales = salesHeader + rowsOf(13, 22, "A#,2026-03-#,Concha,100")

func csvFile(csv string) importer.File { return importer.InMemory("ventas.csv", []byte(csv)) }

// doubtsOf previews a file, and wants each doubt and answer to be a whole sentence in both languages.
func (s *testShop) doubtsOf(csv string, options importer.Options) []importer.Doubt {
	s.t.Helper()
	preview, err := s.Preview(s.t.Context(), csvFile(csv), options)
	if err != nil || preview.Question != nil {
		s.t.Fatalf("preview: %v, %+v", err, preview.Question)
	}
	for _, language := range []words.Language{words.Spanish, words.English} {
		preview.Word(func(id string, facts shop.Facts) string {
			said := language.Say(id, facts)
			if said == id || strings.Contains(said, "<no value>") || strings.Contains(said, "%!") {
				s.t.Errorf("%s is said as %q", id, said)
			}
			return said
		})
	}
	return preview.Doubts
}

// outline writes each doubt as its message, its subject, and the rows and pesos of each answer.
func outline(doubts []importer.Doubt) string {
	var parts []string
	for _, doubt := range doubts {
		parts = append(parts, strings.TrimPrefix(doubt.Unworded.Message, "doubt."), string(doubt.About))
		for _, answer := range doubt.Answers {
			parts = append(parts, fmt.Sprint(answer.Rows, ":", answer.SumCents/100))
		}
	}
	return strings.Join(parts, " ")
}

func TestTheResultIsChecked(t *testing.T) {
	dateNamed := importer.Options{Columns: map[shop.Field]string{shop.FieldDate: "Fecha"}}
	totalNamed := importer.Options{Columns: map[shop.Field]string{shop.FieldTotal: "Total"}}
	idNamed := importer.Options{Columns: map[shop.Field]string{shop.FieldID: "Pedido"}}
	for name, c := range map[string]struct {
		stored, csv string
		options     importer.Options
		want        string
	}{
		"a plain file":              {csv: tenSales},
		"a totals row that agrees":  {csv: tenSales + "Total,,,1000\n"},
		"a total with a cancelled":  {csv: "Pedido,Fecha,Total,Estado\n" + rowsOf(13, 22, "A#,2026-03-#,100,pagado") + "B,2026-03-23,70,cancelado\nTotal,,1070,\n"},
		"one slip":                  {csv: tenSales + "B,2026-13-45,Concha,100\n"},
		"a wedding cake":            {csv: tenSales + "B,2026-03-23,Pastel,1800\n"},
		"next month":                {stored: tenSales, csv: salesHeader + rowsOf(13, 22, "B#,2026-04-#,Concha,110")},
		"a few corrections":         {stored: tenSales, csv: strings.Replace(tenSales, ",100", ",90", 4)},
		"a totals row that differs": {csv: tenSales + "Total,,,2500\n", want: "totals total 10:1000"},
		"a total of another column": {
			csv:     "Pedido,Fecha,Total,Envío\n" + rowsOf(13, 22, "A#,2026-03-#,100,$25.50") + "Total,,255,\n",
			options: totalNamed, want: "totals total 10:1000 10:255",
		},
		"no date can be read": {csv: salesHeader + rowsOf(1, 10, "A#,cuando se pueda,Concha,100"), options: dateNamed, want: "bad_date date 0:0 10:1000"},
		"unreadable amounts":  {csv: tenSales + rowsOf(23, 25, "A#,2026-03-#,Concha,mucho"), options: totalNamed, want: "bad_amount total 10:1000 13:0"},
		"no column of dates":  {csv: "Pedido,Producto,Total\n" + rowsOf(1, 10, "A#,Concha,100"), want: "no_dates date 10:1000"},
		"missing amounts":     {csv: tenSales + rowsOf(23, 27, "A#,2026-03-#,Concha,"), options: totalNamed, want: "unpriced total 15:1000"},
		"only zeros":          {csv: salesHeader + rowsOf(13, 22, "A#,2026-03-#,Concha,0"), options: totalNamed, want: "no_sales total 10:0"},
		"a code as an amount": {csv: tenSales + "B,2026-03-23,Concha,750123\n", want: "outlier total 11:751123"},
		"ids that repeat":     {csv: tenSales + rowsOf(13, 16, "A#,2026-03-#,Concha,70"), options: idNamed, want: "copies id 10:1000 14:1280 14:1280"},
		"another branch":      {stored: tenSales, csv: salesHeader + rowsOf(13, 22, "A#,2026-03-#,Dona,20"), want: "overwritten source 10:200 10:200"},
		"purchases":           {stored: tenSales, csv: salesHeader + rowsOf(13, 16, "F#,2026-04-#,Bolsa #,300"), want: "unfamiliar source 4:1200 4:1200"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			if c.stored != "" {
				s.importCSV(c.stored)
			}
			doubts := s.doubtsOf(c.csv, c.options)
			if got := outline(doubts); got != c.want {
				t.Fatalf("got %q, want %q", got, c.want)
			}
			for _, doubt := range doubts {
				for _, answer := range doubt.Answers {
					if slices.ContainsFunc(s.doubtsOf(c.csv, answer.Options), func(d importer.Doubt) bool { return d.ID == doubt.ID }) {
						t.Errorf("after %q it is asked again", answer.Label)
					}
				}
			}
		})
	}
}

func TestAnAnswerAboutATotalHoldsWhileTheDifferenceDoes(t *testing.T) {
	s, march := newShop(t), tenSales+"Total,,,1300\n"
	if record := s.importFile(csvFile(march), s.doubtsOf(march, importer.Options{})[0].Answers[0].Options); len(record.Doubts) > 0 {
		t.Errorf("imported with %+v", record.Doubts)
	}
	longer := tenSales + "B,2026-04-13,Concha,100\n"
	if got := outline(s.doubtsOf(longer+"Total,,,1400\n", importer.Options{})); got != "" {
		t.Errorf("the same difference raised %q", got)
	}
	if got := outline(s.doubtsOf(longer+"Total,,,9000\n", importer.Options{})); got != "totals total 11:1100" {
		t.Errorf("a new difference raised %q", got)
	}
}

func TestAStrictImportInDoubtStoresNothing(t *testing.T) {
	s := newShop(t)
	record, err := s.Import(t.Context(), csvFile(tenSales+"Total,,,2500\n"), importer.Options{Strict: true}, importer.Run{})
	if shop.CodeOf(err) != shop.InDoubt || len(record.Doubts) != 1 || s.totals().Lines != 0 {
		t.Errorf("got %v, %+v, and stored %+v", err, record.Doubts, s.totals())
	}
}

func TestOnlyTheSubjectOfADoubtIsStored(t *testing.T) {
	s := newShop(t)
	csv := "Pedido,Fecha,Total,Propina secreta\n" + rowsOf(13, 22, "A#,2026-03-#,100,$25.50") + "Total,,987654,\n"
	stored, err := s.db.Imports().Get(t.Context(), s.importCSV(csv).ID)
	if err != nil || len(stored.Doubts) != 1 || stored.Doubts[0].About != "total" {
		t.Errorf("got %+v, %v", stored.Doubts, err)
	}
	s.neverWrote("25.50", "doubt.totals")
}

func TestThePreviewSumsUpWhatItUnderstood(t *testing.T) {
	csv := "Pedido,Fecha,Producto,Importe,Estado\nA1,2026-03-14,Concha,20,\nA1,2026-03-14,Rol,30,\nA2,2026-06-20,Dona,15,\nA3,2026-07-20,Pay,300,cancelado\n"
	preview, err := newShop(t).Preview(t.Context(), csvFile(csv), importer.Options{})
	want := importer.Summary{Count: 2, FirstDate: "2026-03-14", LastDate: "2026-06-20", AmountHeader: "Importe"}
	if err != nil || preview.Summary != want {
		t.Errorf("got %+v, %v", preview.Summary, err)
	}
}
