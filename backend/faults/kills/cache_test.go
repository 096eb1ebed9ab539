package kills_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"tanda/backend/sample"
	"tanda/backend/store"
)

// A shop must be large to have a cache, so it gets one kill in twenty, and only in a soak.
func TestAKillLeavesNoCacheThatIsWrongOrHoldsAnErasedCustomer(t *testing.T) {
	if *kills < 100 {
		t.Skip("needs -kills 100 or more")
	}
	var sheet bytes.Buffer
	must(t, sample.Bakery{Rows: 21_000, Seed: 1}.WriteCSV(&sheet))
	start, path := newShop(t, build(t)), filepath.Join(t.TempDir(), "pedidos.csv")
	must(t, os.WriteFile(path, sheet.Bytes(), 0o600))
	start.do("import", path)
	start.do("import", writeCSV(t, path, 0, [][]string{
		{"Pedido", "Fecha", "Teléfono", "Comentario"}, {"Z1", "2026-03-13", "55 9999 0012", "sabía a zarzaparrillo"},
	}))
	var (
		random   = rand.New(rand.NewPCG(*seed, 0))
		forget   = []string{"forget", "--phone", "55 9999 0012", "--yes"}
		problems = start.copy().do("problems")
	)
	// killed runs a command once to time it, and then kills it in a copy of the shop.
	killed := func(s *shop, command ...string) *shop {
		rehearsal, trial := s.copy(), s.copy()
		defer rehearsal.close()
		began := time.Now()
		rehearsal.do(command...)
		trial.kill(time.Duration(random.Float64()*float64(time.Since(began))), command...)
		return trial
	}
	for range *kills / 40 {
		start.must(os.RemoveAll(filepath.Join(start.data(), store.CacheFile)))
		saving := killed(start, "problems")
		if !bytes.Equal(saving.do("problems"), problems) {
			saving.fail("the figures changed")
		}
		_, err := os.Stat(filepath.Join(saving.data(), store.CacheFile))
		saving.must(err)

		erasing := killed(saving, forget...)
		erasing.do("check")
		if erasing.status().Comments == saving.status().Comments {
			erasing.do(forget...)
		}
		erasing.holdsNo(regexp.MustCompile("zarzaparrillo"))
		saving.close()
		erasing.close()
	}
}
