package importer_test

import (
	"bytes"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/insights/export"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func TestOurOwnExportFillsAnEmptyShopAndDoublesNoOther(t *testing.T) {
	s := newShop(t)
	for source, rows := range map[string]string{
		"Centro": "A1,2026-03-13,web,Concha,1,22,,muy rico\nA2,2026-03-14,web,Rol,1,38,,\n",
		"Roma":   "B1,2026-03-15,web,Dona,1,15,,llegó tarde\n",
	} {
		s.importFile(importer.InMemory("pedidos.csv", []byte(header+rows)), importer.Options{Source: source})
	}
	_, err := labeler.New(s.db, &keychain.Keychain{}).ApplyRules(t.Context()) // so that the workbook has its sheet of problems
	s.must(err)
	want := s.totals()
	for _, language := range []words.Language{words.Spanish, words.English} {
		for _, format := range []export.Format{export.CSV, export.Workbook} {
			var content bytes.Buffer
			_, err := export.Selection{DB: s.db, Insights: insights.New(s.db), Language: language}.Write(t.Context(), &content, format)
			s.must(err)
			file := importer.InMemory("copia."+string(format), content.Bytes())

			_, err = importer.New(s.db).Import(t.Context(), file, importer.Options{}, importer.Run{})
			if shop.CodeOf(err) != shop.UnsupportedFile || s.totals() != want {
				t.Errorf("%s in %s: got %+v, %v", format, language, s.totals(), err)
			}
			empty := newShop(t)
			empty.importFile(file, importer.Options{})
			empty.importFile(file, importer.Options{})
			if got := empty.totals(); got != want {
				t.Errorf("%s in %s, into an empty shop: got %+v, want %+v", format, language, got, want)
			}
		}
	}
}

func TestAnExportWithNoColumnOfProblemsIsStillOurs(t *testing.T) {
	s := newShop(t)
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,,\n")
	file := importer.InMemory("copia.csv", []byte(
		"Pedido,Fecha,Hora,Canal,Producto,Cantidad,Total,Comentario,Tema,Tono,Clasificado por,Calificación,Estado,Seudónimo,Origen\n"+
			"A1,2026-03-13,,web,Concha,1,22.00,,,,,,,,Centro\n"))
	if _, err := importer.New(s.db).Import(t.Context(), file, importer.Options{}, importer.Run{}); shop.CodeOf(err) != shop.UnsupportedFile {
		t.Errorf("got %v", err)
	}
}

func TestHerOwnColumnsOfTopicAndToneMakeNoExport(t *testing.T) {
	s := newShop(t)
	s.importCSV(header + "A1,2026-03-13,web,Concha,1,22,,\n")
	if got := s.importCSV("Pedido,Fecha,Total,Tema,Tono,Origen\nB1,2026-03-14,10,boda,rosa,web\n"); got.Added != 1 {
		t.Errorf("got %s", outcomes(got.Counts))
	}
}
