package export

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

const markup = `<b onclick="x()">frío & "duro"</b>`

// order is a date, a product, a total and a comment.
type order [4]string

// shopWith imports orders, numbered from P1.
func shopWith(t *testing.T, orders ...order) Selection {
	t.Helper()
	rows := [][]string{{"Pedido", "Fecha", "Producto", "Total", "Comentario"}}
	for i, order := range orders {
		rows = append(rows, append([]string{fmt.Sprint("P", i+1)}, order[:]...))
	}
	var file bytes.Buffer
	must(t, csv.NewWriter(&file).WriteAll(rows))
	db := storetest.Open(t)
	_, err := importer.New(db).Import(t.Context(), importer.InMemory("pedidos.csv", file.Bytes()), importer.Options{}, importer.Run{})
	must(t, err)
	return Selection{DB: db, Insights: insights.New(db), Language: words.Spanish}
}

// complain labels every comment as her own complaint about delivery.
func complain(t *testing.T, s Selection) {
	t.Helper()
	lines, err := store.Column[int64](t.Context(), s.DB.Reader(), "SELECT id FROM lines WHERE text_id IS NOT NULL")
	must(t, err)
	for _, line := range lines {
		_, err := s.DB.Corrections().Correct(t.Context(), shop.Correction{Line: line, Label: shop.Label{Topic: shop.TopicDelivery, Tone: shop.Negative}})
		must(t, err)
	}
}

// applyRules labels every comment with no key.
func applyRules(t *testing.T, s Selection) {
	t.Helper()
	_, err := labeler.New(s.DB, &keychain.Keychain{}).ApplyRules(t.Context())
	must(t, err)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t *testing.T, s Selection, format Format) string {
	t.Helper()
	var file strings.Builder
	_, err := s.Write(t.Context(), &file, format)
	must(t, err)
	return file.String()
}

func TestCSVKeepsTextAsTextAndNumbersAsNumbers(t *testing.T) {
	s := shopWith(t, order{"2026-03-13 09:30", "@Piñón", "-22.50", "=1+1"}, order{"2026-03-14", "Rol", "", markup + "\ny tarde"})
	complain(t, s)
	content, marked := strings.CutPrefix(written(t, s, CSV), "\xef\xbb\xbf")
	rows, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("byte-order mark: %v, %v", marked, err)
	}
	for i, want := range [][]string{
		{"Pedido", "Fecha", "Hora", "Canal", "Producto", "Cantidad", "Total", "Comentario", "Tema", "Tono"},
		{"P1", "2026-03-13", "09:30:00", "", "'@Piñón", "", "-22.50", "'=1+1", "Entrega", "Negativo"},
		{"P2", "2026-03-14", "", "", "Rol", "", "", markup + "\ny tarde", "Entrega", "Negativo"},
	} {
		if diff := cmp.Diff(want, rows[i][:len(want)]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestEveryStartOfAFormulaIsEscaped(t *testing.T) {
	for _, start := range []string{"=", "+", "-", "@", "\t", "\r"} {
		if got := inert(start + "A1"); got != "'"+start+"A1" {
			t.Errorf("got %q", got)
		}
	}
}

func TestNoFormulaStartsWhereExcelSplitsOnSemicolons(t *testing.T) {
	for text, want := range map[string]string{
		"a;=1+1":         "a;'=1+1",
		"a;;@b;-1":       "a;;'@b;'-1",
		`a; "+1`:         `a;' "+1`,
		"a\n=1\t=2":      "a\n'=1\t'=2",
		"rico; 2-3 días": "rico; 2-3 días",
	} {
		if got := inert(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJSONIsVerbatimInEveryLanguage(t *testing.T) {
	s := shopWith(t, order{"2026-03-13", "Rol", "22", "=1+1 <b>"})
	complain(t, s)
	spanish := written(t, s, JSONLines)
	s.Language = words.English
	if english := written(t, s, JSONLines); english != spanish || !strings.Contains(english, `"comment":"=1+1 <b>","rating":null,"topic":"entrega"`) {
		t.Errorf("got %s and %s", spanish, english)
	}
}

func TestExportsFollowTheFilter(t *testing.T) {
	s := shopWith(t, order{"2026-02-27", "Rol", "1", "llegó frío"}, order{"2026-03-13", "Rol", "2", ""}, order{"2026-03-14", "Dona", "3", "tarde"})
	complain(t, s)
	for filter, want := range map[insights.Filter][]string{
		{}:                                   {"P1", "P2", "P3"},
		{From: "2026-03-01"}:                 {"P2", "P3"},
		{From: "2026-03-01", Product: "rol"}: {"P2"},
		{Tone: shop.Negative}:                {"P1", "P3"},
		{Search: "FRIO"}:                     {"P1"},
		{To: "2020-01-01"}:                   nil,
	} {
		s.Filter = filter
		var got []string
		_, err := s.eachLine(t.Context(), func(l *record) error { got = append(got, l.Order); return nil })
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, %v; want %v", filter, got, err, want)
		}
	}
}

func TestAnApproximateDateSaysSo(t *testing.T) {
	for date, want := range map[string]bool{"2026-03": true, "2026-03-01": false} {
		file := written(t, shopWith(t, order{date, "Concha", "20", ""}), CSV)
		if !strings.Contains(file, "2026-03-01") || strings.Contains(file, ",Fecha aproximada: mes\n") != want {
			t.Errorf("%s was exported as %q", date, file)
		}
	}
}
