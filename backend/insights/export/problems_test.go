package export

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// troubledShop has eight comments that name four problems, one of them urgent.
func troubledShop(t *testing.T) Selection {
	t.Helper()
	s := shopWith(t,
		order{"2026-03-09", "Rol", "10", "El pan está delicioso, pero el servicio fue muy lento"},
		order{"2026-03-10", "Rol", "10", "El servicio es lentísimo"},
		order{"2026-03-11", "Rol", "10", "Servicio muy lento y todo muy caro"},
		order{"2026-03-11", "Rol", "10", "Está muy caro"},
		order{"2026-03-12", "Café", "10", "El café llegó frío"},
		order{"2026-03-12", "Rol", "10", "=1+1 vi una cucaracha"},
		order{"2026-03-13", "Rol", "10", "Muy rico"},
		order{"2026-03-13", "Rol", "10", "Muy amables"},
		order{"2026-03-13", "Rol", "10", ""})
	applyRules(t, s)
	return s
}

func TestJSONLinesQuoteTheirMentions(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(written(t, troubledShop(t), JSONLines)), "\n")
	var mixed record
	must(t, json.Unmarshal([]byte(lines[0]), &mixed))
	if !slices.ContainsFunc(mixed.Mentions, func(m Mention) bool {
		return m.Problem == "espera" && m.Tone == shop.Negative && strings.Contains(m.Quote, "muy lento") && !strings.Contains(m.Quote, "delicioso")
	}) {
		t.Errorf("got %s", lines[0])
	}
	if silent := lines[len(lines)-1]; !strings.Contains(silent, `"mentions":[]`) {
		t.Errorf("got %s", silent)
	}
}

func TestSpreadsheetsNameAndFilterByProblem(t *testing.T) {
	s := troubledShop(t)
	s.Filter.Problem = "caro"
	const problemsColumn = 15
	for _, format := range []Format{CSV, Workbook} {
		var got []string
		for _, row := range exportedRows(t, s, format) {
			got = append(got, row[0]+": "+row[problemsColumn])
		}
		if want := []string{"P3: Servicio lento, Les parece caro", "P4: Les parece caro"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %q", format, got)
		}
	}
	s.Filter.Problem = "carro"
	_, err := s.Write(t.Context(), &strings.Builder{}, CSV)
	if shop.CodeOf(err) != shop.Usage || !strings.Contains(words.English.Explain(err), "caro, cobro") {
		t.Errorf("got %v", err)
	}
}

func TestTheWorkbookHasASheetOfProblems(t *testing.T) {
	book := opened(t, written(t, troubledShop(t), Workbook))
	rows, err := book.GetRows("Problemas")
	must(t, err)
	if len(rows) != 5 {
		t.Fatalf("got %q", rows)
	}
	slow := slices.IndexFunc(rows, func(row []string) bool { return row[0] == "Servicio lento" })
	expectInOrder(t, strings.Join(rows[slow], "|"), "Servicio lento|Atención||3|8|38%|03-11-26|", "Refuerza", "lentísimo")
	formula, err := book.GetCellFormula("Problemas", "K2")
	if err != nil || formula != "" || !strings.Contains(rows[1][10], "cucaracha") {
		t.Errorf("got %q with the formula %q, %v", rows[1], formula, err)
	}
}

func TestTheDigestTellsWhatIsOnShow(t *testing.T) {
	s := troubledShop(t)
	s.Filter = insights.Filter{To: "2026-03-11"}
	digest, err := s.Digest(t.Context(), []Fix{
		{Problem: "Plagas", Date: "2026-03-13", Verdict: "Aún no se sabe"}, {Problem: "Llega frío", Date: "2026-03-01", Verdict: "Funcionó"},
	})
	must(t, err)
	expectInOrder(t, digest, "Hasta: 11 de marzo de 2026\n4 pedidos · Ventas: $40.00 · 4 comentarios\n\n",
		"1. Servicio lento: 3 de 4 comentarios\n“", "2. Les parece caro: 2 de 4", "Lo que más gusta: Producto (1)",
		"Llega frío, el 1 de marzo de 2026. Funcionó.", "provisional")

	s.Filter, s.Language = insights.Filter{Search: "nothing\nsays this"}, words.English
	digest, err = s.Digest(t.Context(), nil)
	if err != nil || !strings.HasSuffix(digest, "Search: nothing says this\n0 orders · Sales: $0.00 · 0 comments") {
		t.Errorf("got %q, %v", digest, err)
	}
}
