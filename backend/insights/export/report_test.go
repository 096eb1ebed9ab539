package export

import (
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/words"
)

func expectInReport(t *testing.T, s Selection, month string, wants ...string) string {
	t.Helper()
	return expectInReportOf(t, s, ReportOptions{Month: month}, wants...)
}

func expectInReportOf(t *testing.T, s Selection, options ReportOptions, wants ...string) string {
	t.Helper()
	report, err := s.Report(t.Context(), options)
	must(t, err)
	var page strings.Builder
	must(t, report.Write(&page))
	_, body, _ := strings.Cut(page.String(), "<body>")
	for _, want := range wants {
		if !strings.Contains(body, want) {
			t.Errorf("no %q in:\n%s", want, body)
		}
	}
	for _, unwanted := range []string{"report.", "export.", "<no value>", "ZgotmplZ", "NaN", "<script", "onclick=\""} {
		if strings.Contains(body, unwanted) {
			t.Errorf("%q in:\n%s", unwanted, body)
		}
	}
	return body
}

func TestAMonthIsSetAgainstTheSameDaysOfTheOneBefore(t *testing.T) {
	s := shopWith(t,
		order{"2026-01-31", "Rol", "400", ""},
		order{"2026-02-10", "Rol", "100", ""}, order{"2026-02-20", "Rol", "200", ""},
		order{"2026-03-13", "Rol", "150", ""})
	expectInReport(t, s, "", "marzo de 2026", "$150 <small>▲ 50%", "febrero: $100", "hasta el día 13", "Lo más vendido")
	expectInReport(t, s, "2026-01", "diciembre: sin datos")
	s.Language = words.English
	expectInReport(t, s, "2026-02", "February 2026", "$300 <small>▼ 25%", "January: $400")
}

func TestAMonthWithNoOrdersHasNoReport(t *testing.T) {
	s := shopWith(t, order{"2026-01-31", "Rol", "1", ""}, order{"2026-03-13", "Rol", "1", ""})
	_, err := s.Report(t.Context(), ReportOptions{Month: "2026-02"})
	if shop.CodeOf(err) != shop.NotFound || !strings.Contains(words.English.Explain(err), "the last is 2026-03") {
		t.Errorf("got %v", err)
	}
	s.Filter.Product = "Dona"
	if _, err := s.Report(t.Context(), ReportOptions{}); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("got %v", err)
	}
}

func TestMarkupStaysTextInTheReport(t *testing.T) {
	s := shopWith(t, slices.Repeat([]order{{"2026-03-13", markup, "1", "=" + markup}}, 2)...)
	complain(t, s)
	s.Filter.Product = markup
	const escaped = "&lt;b onclick=&#34;x()&#34;&gt;frío &amp; &#34;duro&#34;&lt;/b&gt;"
	if body := expectInReport(t, s, "", "="+escaped+"</q>", "Producto: "+escaped); strings.Contains(body, "provisional") {
		t.Error("her own labels are called provisional")
	}
}

func TestTheReportTellsOfARiseAndMarksProvisionalLabels(t *testing.T) {
	s := shopWith(t, slices.Concat(
		slices.Repeat([]order{{"2026-01-13", "Rol", "1", "la entrega fue excelente, muy puntual"}}, 60),
		slices.Repeat([]order{{"2026-02-13", "Rol", "1", "la entrega llegó tardísimo, pésimo"}}, 60))...)
	applyRules(t, s)
	expectInReport(t, s, "", "provisional en 60 de 60", "<mark>provisional</mark>", "60 de 60 comentarios", "enero: 0 de 60")
	for month, want := range map[string]bool{"2026-01": false, "2026-02": true} {
		report, err := s.Report(t.Context(), ReportOptions{Month: month})
		must(t, err)
		if findings := report.findings(); (len(findings) > 0) != want {
			t.Errorf("%s: got %+v", month, findings)
		}
	}
	if body := expectInReport(t, s, ""); strings.Count(body, "Subieron las quejas") != 1 {
		t.Errorf("the rise is not told once in:\n%s", body)
	}
}

func TestAMistypedYearIsNotTheReportsMonth(t *testing.T) {
	s := shopWith(t, append(slices.Repeat([]order{{"2026-03-13", "Rol", "10", ""}}, 3), order{"2062-03-14", "Rol", "7", ""})...)
	expectInReport(t, s, "", "marzo de 2026", "$30", "hasta el día 13")
	if body := expectInReport(t, s, "2062-03", "marzo de 2062", "$7"); strings.Contains(body, "hasta el día") {
		t.Error("another month's last day was applied")
	}
}

func TestAQuarterIsSetAgainstTheSameDaysOfTheOneBefore(t *testing.T) {
	s := shopWith(t,
		order{"2025-09-20", "Rol", "900", ""},
		order{"2025-10-01", "Rol", "60", ""}, order{"2025-11-30", "Rol", "40", ""}, order{"2025-12-31", "Rol", "300", ""},
		order{"2026-01-01", "Rol", "100", ""}, order{"2026-02-28", "Rol", "20", ""})
	expectInReportOf(t, s, ReportOptions{Quarter: "2026-Q1"},
		"Informe del trimestre", "enero a marzo de 2026", "$120 <small>▲ 100%", "oct–dic: $60", "hasta el 28 de febrero de 2026")
	if body := expectInReportOf(t, s, ReportOptions{Quarter: "2025-Q4"}, "$400", "jul–sep: incompleto"); strings.Contains(body, "▼") {
		t.Error("a whole quarter is set against a part of one")
	}
}

func TestABadQuarterIsRefused(t *testing.T) {
	s := shopWith(t, order{"2026-03-13", "Rol", "1", ""})
	for _, c := range []struct {
		options ReportOptions
		want    string
	}{
		{ReportOptions{Quarter: "2026-Q5"}, "as in 2026-Q1"},
		{ReportOptions{Quarter: "2026-03"}, "is not a quarter"},
		{ReportOptions{Quarter: "2026-Q2"}, "no data in 2026-Q2"},
		{ReportOptions{Quarter: "2026-Q1", Month: "2026-03"}, "only one"},
	} {
		if _, err := s.Report(t.Context(), c.options); err == nil || !strings.Contains(words.English.Explain(err), c.want) {
			t.Errorf("%+v: got %v", c.options, err)
		}
	}
}

func expectInOrder(t *testing.T, text string, wants ...string) {
	t.Helper()
	rest := text
	for _, want := range wants {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", want, text)
		}
	}
}

func TestTheReportLeadsWithThreeThingsToDoAndThenHerFixes(t *testing.T) {
	fixes := []Fix{{Problem: "Llega frío", Date: "2026-04-02", Note: markup, Verdict: "Parece mejor", Sentence: "Antes, 9 de 20."}}
	body := expectInReportOf(t, troubledShop(t), ReportOptions{Fixes: fixes})
	expectInOrder(t, body, "Qué hacer primero",
		"Plagas", "Urgente", "1 de 8 comentarios", "12 de marzo de 2026", "control de plagas", "cucaracha",
		"Servicio lento", "3 de 8 comentarios", "Les parece caro", "También se quejan de: Llega frío (1).",
		"Tus arreglos", "Llega frío: Parece mejor", "2 de abril de 2026", "&lt;b onclick", "Antes, 9 de 20.", "Ventas")
}

func TestAnOlderReportLeavesOutLaterFixes(t *testing.T) {
	s := shopWith(t, order{"2026-01-13", "Rol", "1", ""}, order{"2026-03-13", "Rol", "1", ""})
	fixes := []Fix{{Date: "2026-01-31", Note: "vasos"}, {Date: "2026-02-01", Note: "cajas"}}
	if body := expectInReportOf(t, s, ReportOptions{Month: "2026-01", Fixes: fixes}, "vasos"); strings.Contains(body, "cajas") {
		t.Error("January tells of a fix of February")
	}
}
