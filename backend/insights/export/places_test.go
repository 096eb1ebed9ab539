package export

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

func shopWithBranches(t *testing.T, branches int) Selection {
	t.Helper()
	db := storetest.Open(t)
	s := Selection{DB: db, Insights: insights.New(db), Language: words.Spanish}
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Sucursal,Total,Calificación,Comentario\n")
	for n := 1; n <= branches; n++ {
		fmt.Fprintf(&sheet, "A%d,2026-03-13,Local %[1]d,%[1]d00,2,Llegó tarde\n", n)
	}
	options := importer.Options{Columns: map[shop.Field]string{shop.FieldBranch: "Sucursal"}}
	_, err := importer.New(db).Import(t.Context(), importer.InMemory("caja.csv", []byte(sheet.String())), options, importer.Run{})
	must(t, err)
	applyRules(t, s)
	return s
}

func TestBranchesAreComparedWhereThereIsRoom(t *testing.T) {
	fixes := []Fix{{Date: "2026-03-01"}, {Date: "2026-03-02"}, {Date: "2026-03-03"}}
	for _, c := range []struct {
		branches, fixes int
		want            string
	}{
		{1, 0, ""},
		{2, 0, "Local 2 $200 1 2.0 (1) 1 de 1"},
		{12, 3, "Y 4 más."},
	} {
		said := handedOver(t, shopWithBranches(t, c.branches), ReportOptions{Fixes: fixes[:c.fixes]})
		if !strings.Contains(said["report"], c.want) {
			t.Errorf("%+v: got %s", c, said["report"])
		}
		for _, name := range []string{"report", "workbook"} {
			if strings.Contains(said[name], "Por sucursal") != (c.branches > 1) {
				t.Errorf("%+v: the %s is\n%s", c, name, said[name])
			}
		}
		if c.branches > 1 && !strings.Contains(said["workbook"], "[Local 1 100.00 1 2.00 1 1 1 ") {
			t.Errorf("%+v: the workbook lacks the smallest branch:\n%s", c, said["workbook"])
		}
	}
}

func TestAFileOfOneBranchSaysWhich(t *testing.T) {
	s := shopWithBranches(t, 2)
	s.Filter.Branch = "Local 2"
	said := handedOver(t, s, ReportOptions{})
	for _, name := range []string{"report", "digest", "workbook"} {
		if !strings.Contains(said[name], "Sucursal: Local 2") {
			t.Errorf("the %s passes for the whole shop's:\n%s", name, said[name])
		}
	}
}
