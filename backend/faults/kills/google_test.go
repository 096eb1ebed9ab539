package kills_test

import (
	"os"

	"tanda/backend/google/googletest"
)

// googleScenes kill the first import of a Google Sheet, and the refresh that finds it corrected and longer.
func googleScenes(f sheets) []scene {
	connect := []string{"connect", googletest.Link, "--chunk-rows", "20", "--rows", "lines"}
	return []scene{
		{
			// A rejected row would rightly raise an alert only if the kill kept her from seeing the receipt.
			name: "connect", set: func(s *shop) { s.showInGoogle(f.tidyXLSX) },
			work: connect, resumable: true, finish: isUpToDate,
		},
		{
			name: "refresh", set: func(s *shop) { s.showInGoogle(f.firstXLSX); s.do(connect...); s.showInGoogle(f.grownXLSX) },
			work: []string{"sync"}, finish: isUpToDate,
		},
	}
}

// showInGoogle makes a workbook the sheet of this shop and of its copies.
func (s *shop) showInGoogle(path string) {
	workbook, err := os.ReadFile(path)
	s.must(err)
	fake := googletest.Serve(s.t)
	fake.SetWorkbook(workbook)
	s.google = fake.URL
}

// isUpToDate shows that the kills left the sheet connected, and its version known.
func isUpToDate(s *shop) {
	sheets := decode[struct{ Connections []struct{ State string } }](s, s.do("sync")).Connections
	if len(sheets) != 1 || sheets[0].State != "unchanged" {
		s.fail("one more refresh gives %+v", sheets)
	}
}
