package importer_test

import (
	"strings"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/insights/export"
)

func TestOneBranchIsExportedWithItsName(t *testing.T) {
	s := newShop(t)
	s.importCSV(branchSheet(salesAt("Centro", "Concha", 20), salesAt("Norte", "Concha", 30)))
	var csv strings.Builder
	selection := export.Selection{DB: s.db, Insights: insights.New(s.db), Filter: insights.Filter{Branch: "norte"}, Language: "es"}
	_, err := selection.Write(t.Context(), &csv, export.CSV)
	s.must(err)
	if got := csv.String(); !strings.Contains(got, "Sucursal") || strings.Count(got, "Norte") != 5 || strings.Contains(got, "Centro") {
		t.Error(got)
	}
}
