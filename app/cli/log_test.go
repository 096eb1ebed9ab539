package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tanda/backend/shop"
)

func TestTheLogSaysWhatFailedAndNothingOfACustomer(t *testing.T) {
	var written strings.Builder
	cause := &fs.PathError{Op: "open", Path: filepath.Join("pedidos", "5512345678", "ana@example.com.csv"), Err: fs.ErrPermission}
	failure := &shop.Error{Message: "sheet.unreadable", Facts: shop.Facts{"Cell": "la concha llegó dura"}, Cause: cause}
	newLog(&written).Error("background work failed", "error", failure, "cause", errors.New("llama al\n55 8765 4321"), "number", 5511223344)

	for _, kept := range []string{"time=20", "background work failed", "sheet.unreadable", "permission denied"} {
		if !strings.Contains(written.String(), kept) {
			t.Errorf("%q is missing from %s", kept, &written)
		}
	}
	for _, private := range []string{"5512345678", "ana@", "concha", "8765 4321", "5511223344"} {
		if strings.Contains(written.String(), private) {
			t.Errorf("%q is in %s", private, &written)
		}
	}
}

func TestAFullLogTakesThePlaceOfTheOneBefore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "tanda.log")
	full := strings.Repeat("x", maxLogBytes)
	for _, line := range []string{full, "second", full, "third", ", fourth"} {
		if _, err := (logFile{path}).Write([]byte(line)); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{path: "third, fourth", path + ".old": "second" + full} {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %.20q (%v), want %.20q", name, got, err, want)
		}
	}
}
