package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

// ratedShop has ten silent reviews of five stars in February, and in March five of four and five late deliveries of one.
func ratedShop(t *testing.T) Selection {
	t.Helper()
	sheet := "Autor,Fecha,Calificación,Reseña\n"
	for i, rest := range slices.Repeat([]string{"2026-02-01,5,", "2026-02-14,5,", "2026-03-13,4,", "2026-03-31,1,Llegó tarde"}, 5) {
		sheet += fmt.Sprintf("Autor %d,%s\n", i, rest)
	}
	db := storetest.Open(t)
	_, err := importer.New(db).Import(t.Context(), importer.InMemory("maps.csv", []byte(sheet)), importer.Options{}, importer.Run{})
	must(t, err)
	s := Selection{DB: db, Insights: insights.New(db), Language: words.Spanish}
	applyRules(t, s)
	return s
}

func TestTheReportGivesTheStars(t *testing.T) {
	s := ratedShop(t)
	expectInReport(t, s, "", "2.5 <small>de 5 estrellas", "10 calificaciones", "febrero: 5.0", "Bajó a 2.5 en marzo de 2026",
		"1.0 estrellas; el resto, 4.0", "Promedio de estrellas", "<b>5.0</b>")
	s.Filter.Stars = 1
	expectInReport(t, s, "", "Calificación: 1 estrella")
	if body := expectInReport(t, shopWith(t, order{"2026-03-13", "Rol", "1", ""}), ""); strings.Contains(body, "estrellas") {
		t.Error("a shop with no ratings has stars")
	}
}

func TestTheWorkbookGivesTheStars(t *testing.T) {
	book := opened(t, written(t, ratedShop(t), Workbook))
	for sheet, wants := range map[string][]string{
		"Resumen":   {"5 estrellas|10|50%", "1 estrella|5|25%", "Total|20|3.8", "mar 2026|10|2.5"},
		"Problemas": {"Sus estrellas|Estrellas del resto", "|1|4.7"},
	} {
		rows, err := book.GetRows(sheet)
		must(t, err)
		for _, want := range wants {
			if !slices.ContainsFunc(rows, func(row []string) bool { return strings.Contains(strings.Join(row, "|"), want) }) {
				t.Errorf("no %q in %q", want, rows)
			}
		}
	}
}
