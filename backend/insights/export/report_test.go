package export

import (
	"slices"
	"strings"
	"testing"

	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func expectInReport(t *testing.T, s Selection, month string, wants ...string) string {
	t.Helper()
	report, err := s.Report(t.Context(), month)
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
	_, err := s.Report(t.Context(), "2026-02")
	if shop.CodeOf(err) != shop.NotFound || !strings.Contains(words.English.Explain(err), "the last is 2026-03") {
		t.Errorf("got %v", err)
	}
	s.Filter.Product = "Dona"
	if _, err := s.Report(t.Context(), ""); shop.CodeOf(err) != shop.NotFound {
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
	_, err := labeler.New(s.DB, &keychain.Keychain{}).ApplyRules(t.Context())
	must(t, err)
	expectInReport(t, s, "", "provisional en 60 de 60", "<mark>provisional</mark>", "60×", "enero: 0 de 60")
	for month, want := range map[string]bool{"2026-01": false, "2026-02": true} {
		report, err := s.Report(t.Context(), month)
		must(t, err)
		if findings := report.findings(); (findings[0].Against != nil) != want {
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
