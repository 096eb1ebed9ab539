//go:build windows && wine

package windowstest_test

import (
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/sys/windows"
)

func TestTheMainJob(t *testing.T) {
	l := newLaptop(t)
	if paused := l.do("import", l.save("pedidos año.xlsx", bakery.WriteXLSX), "--chunk-rows", "50", "--max-chunks", "2"); paused.State != "paused" {
		t.Fatalf("after two chunks: %+v", paused)
	}
	if resumed := l.do("resume"); resumed.Added != bakery.Rows {
		t.Fatalf("resumed: %+v", resumed)
	}
	if again := l.do("import", l.save("pedidos.csv", bakery.WriteCSV)); again.Added != 0 || again.Rows != bakery.Rows {
		t.Errorf("the same orders as CSV: %+v", again)
	}
	if labelled := l.do("classify", "--yes", "--wait", "--poll", "10ms").Labelled; labelled == 0 || labelled != len(l.service.Bill()) {
		t.Errorf("%d comments were labelled, and %d billed", labelled, len(l.service.Bill()))
	}
	if len(l.do("problems").Problems) == 0 {
		t.Error("there is nothing to fix")
	}

	l.do("export", "--out", "ventas.xlsx")
	book, err := excelize.OpenFile(l.path("ventas.xlsx"))
	l.must(err)
	defer book.Close()
	if rows, err := book.GetRows(book.GetSheetName(book.SheetCount - 1)); len(rows) != 1+bakery.Rows {
		t.Errorf("the export has %d rows (%v)", len(rows), err)
	}

	l.do("backup", "respaldo.tanda")
	l.do("undo", "--yes")
	l.do("restore", "respaldo.tanda", "--yes")
	l.do("check")
	if status := l.do("status", "--data", l.path("Tanda")); status.Orders != bakery.Rows {
		t.Errorf("the usual data folder holds %+v", status)
	}
}

// openInExcel holds a file as Excel does: others may read it, and not change or replace it.
func (l laptop) openInExcel(name string) {
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(l.path(name)), windows.GENERIC_READ|windows.GENERIC_WRITE,
		windows.FILE_SHARE_READ, nil, windows.OPEN_EXISTING, 0, 0)
	l.must(err)
	l.t.Cleanup(func() { l.must(windows.CloseHandle(handle)) })
}

func TestAFileThatIsOpenInExcelIsReadAndNeverReplaced(t *testing.T) {
	l := newLaptop(t)
	sheet := l.save("pedidos.xlsx", bakery.WriteXLSX)
	l.openInExcel(sheet)
	if imported := l.do("import", sheet); imported.Added != bakery.Rows {
		t.Errorf("imported %+v", imported)
	}
	if refused := l.try("export", "--out", sheet).Error; !strings.Contains(refused.Message, "Close it if it is open") {
		t.Errorf("saving over it: %+v", refused)
	}
	if files, _ := os.ReadDir(l.home); len(files) != 2 {
		t.Errorf("her folder holds %v, want only the sheet and the data", files)
	}
}

func TestTheDataFolderIsKnownByEveryNameOfWindows(t *testing.T) {
	l := newLaptop(t)
	for _, name := range []string{`TANDA\TANDA.DB`, `tanda/tanda.db`, `Tanda.\tanda.db`, `\\?\` + l.path(`Tanda\tanda.db`)} {
		if refused := l.try("export", "--out", name).Error; refused.Code != "refused" {
			t.Errorf("saving as %s: %+v", name, refused)
		}
	}
}
