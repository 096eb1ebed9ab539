package api

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/insights/export"
	"tanda/backend/shop"
)

func TestABrowserIsHandedTheFile(t *testing.T) {
	app := openApp(t, Config{})
	app.expectFailure(shop.NotFound, "export/report", ReportRequest{})
	app.importFile(app.upload(20))
	reply := app.post("export/report", ReportRequest{})
	if reply.Code != http.StatusOK || !strings.HasPrefix(reply.Body.String(), "<!doctype html>") ||
		!strings.HasPrefix(reply.Header().Get("Content-Disposition"), "attachment; filename=tanda-report-20") {
		t.Errorf("got %d %v %.40s", reply.Code, reply.Header(), reply.Body)
	}
}

func TestTheWindowSavesWhereSheChooses(t *testing.T) {
	t.Chdir(t.TempDir())
	request := ExportRequest{Format: export.CSV}
	for _, c := range []struct{ chosen, want string }{
		{"", ""},
		{"marzo", "marzo.csv"},
		{"marzo", "marzo"}, // she was not asked about replacing marzo.csv
		{"abril.CSV", "abril.CSV"},
	} {
		saved := call[Saved](openApp(t, Config{Desktop: fakeDesktop{saveAs: c.chosen}}), "export/lines", request)
		if content, _ := os.ReadFile(saved.Path); saved.Path != c.want || strings.Contains(string(content), "Order,Date") != (c.want != "") {
			t.Errorf("%q was saved to %q as %q", c.chosen, saved.Path, content)
		}
	}
	data := t.TempDir()
	app := openApp(t, Config{Folder: data, Desktop: fakeDesktop{saveAs: filepath.Join(data, "out.csv")}})
	app.expectFailure(shop.Refused, "export/lines", request)
}
