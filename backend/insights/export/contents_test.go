package export

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

const reviewSheet = `Autor,Fecha,Estrellas,Reseña
Ana,2026-04-03,1,La comida llegó fría
Luis,2026-05-04,5,Todo delicioso
Eva,2026-05-09,2,El mesero fue grosero
`

func (s Selection) load(t *testing.T, source, sheet string) {
	t.Helper()
	_, err := importer.New(s.DB).Import(t.Context(), importer.InMemory(source+".csv", []byte(sheet)), importer.Options{Source: source}, importer.Run{})
	must(t, err)
}

// handedOver returns the words of each thing that she can hand over.
func handedOver(t *testing.T, s Selection, options ReportOptions) map[string]string {
	t.Helper()
	var page, lines, workbook bytes.Buffer
	report, err := s.Report(t.Context(), options)
	must(t, err)
	must(t, report.Write(&page))
	digest, err := s.Digest(t.Context(), nil)
	must(t, err)
	_, err = s.Write(t.Context(), &lines, CSV)
	must(t, err)
	_, err = s.Write(t.Context(), &workbook, Workbook)
	must(t, err)
	book, err := excelize.OpenReader(&workbook)
	must(t, err)
	var cells strings.Builder
	for _, sheet := range book.GetSheetList() {
		rows, err := book.GetRows(sheet)
		must(t, err)
		fmt.Fprintln(&cells, sheet, rows)
	}
	markup := regexp.MustCompile(`(?s)(<style>.*</style>|<[^>]*>|\s)+`)
	return map[string]string{"report": markup.ReplaceAllString(page.String(), " "), "digest": digest, "csv": lines.String(), "workbook": cells.String()}
}

func TestOnlyReviewsSayNothingOfOrdersOrSales(t *testing.T) {
	db := storetest.Open(t)
	s := Selection{DB: db, Insights: insights.New(db)}
	s.load(t, "Google", reviewSheet)
	applyRules(t, s)
	ofSales := regexp.MustCompile(`(?i).{0,30}(\b(pedidos?|ventas?|vendido|ticket|orders?|sales)\b|\$).{0,30}`)
	for _, language := range []words.Language{words.Spanish, words.English} {
		s.Language = language
		for name, said := range handedOver(t, s, ReportOptions{}) {
			if found := ofSales.FindString(said); found != "" || !strings.Contains(said, "grosero") {
				t.Errorf("the %s in %s speaks of sales (%q) or lacks the complaint:\n%s", name, language, found, said)
			}
		}
	}
}

func TestAMixTellsReviewsFromOrders(t *testing.T) {
	s := shopWith(t, order{"2026-03-02", "Concha", "20", "Rica"})
	s.load(t, "Google", reviewSheet)
	said := handedOver(t, s, ReportOptions{})
	for name, want := range map[string]string{
		"report": "marzo de 2026", "digest": "1 pedido · Ventas: $20.00 · 3 reseñas", "workbook": "Pedidos y reseñas",
	} {
		if !strings.Contains(said[name], want) {
			t.Errorf("the %s lacks %q:\n%s", name, want, said[name])
		}
	}
	if lines := said["csv"]; strings.Count(lines, ",Reseña\n") != 3 || strings.Count(lines, ",Pedido\n") != 1 {
		t.Errorf("the lines do not say their kinds:\n%s", lines)
	}
	if may := handedOver(t, s, ReportOptions{Month: "2026-05"})["report"]; strings.Contains(may, "Pedidos") || !strings.Contains(may, "Reseñas 2") {
		t.Errorf("a month of only reviews reads as one with no sales:\n%s", may)
	}
}

func TestAMessageIsNotExportedAsAnOrder(t *testing.T) {
	s := shopWith(t, order{"2026-03-02", "Concha", "20", "Rica"})
	message := shop.DeliveredRow{Values: shop.Values{Date: "2026-03-02", Comment: "¿Abren hoy?"}}
	_, err := s.DB.Deliveries().Receive(t.Context(), shop.Delivery{Key: "a", Rows: []shop.DeliveredRow{message}})
	must(t, err)
	_, err = importer.New(s.DB).ImportDeliveries(t.Context())
	must(t, err)
	if lines := handedOver(t, s, ReportOptions{})["csv"]; strings.Count(lines, ",Mensaje\n") != 1 || strings.Count(lines, ",Pedido\n") != 1 {
		t.Errorf("the lines do not say their kinds:\n%s", lines)
	}
}
