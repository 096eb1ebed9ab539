package api

import (
	"bytes"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/sample"
)

// progressRest is how long the screen waits before it asks about an import again.
const progressRest = 150 * time.Millisecond

// BenchmarkDropToFixes makes the screens' calls from dropping a workbook on a new Tanda to seeing what to fix.
func BenchmarkDropToFixes(b *testing.B) {
	const rows = 11_232
	for name, bakery := range map[string]sample.Bakery{
		"short comments": {Rows: rows, Seed: 1, DistinctComments: 0.5},
		"long comments":  {Rows: rows, Seed: 1, DistinctComments: 0.5, LongComments: true, Detailed: true},
	} {
		b.Run(name, func(b *testing.B) {
			var workbook bytes.Buffer
			succeed(b, bakery.WriteXLSX(&workbook))
			took := map[string]time.Duration{}
			for b.Loop() {
				b.StopTimer()
				app := openApp(b, Config{})
				b.StartTimer()
				app.dropToFixes(workbook.Bytes(), took)
			}
			for step, sum := range took {
				b.ReportMetric(float64(sum.Milliseconds())/float64(b.N), "ms/"+step)
			}
		})
	}
}

// dropToFixes adds the time of each screen to took.
func (p page) dropToFixes(workbook []byte, took map[string]time.Duration) {
	start := time.Now()
	shown := func(screen string) { took[screen], start = took[screen]+time.Since(start), time.Now() }

	call[Waiting](p, "file/upload?name=pedidos.xlsx", workbook)
	request := ImportRequest{File: p.state().Files[0].ID}
	call[importer.Preview](p, "import/preview", request)
	shown("preview")

	progress := call[ImportProgress](p, "import/start", request)
	for progress.Running {
		time.Sleep(progressRest)
		progress = call[ImportProgress](p, "import/progress", None{})
	}
	p.state()
	shown("receipt")

	overview := call[insights.Overview](p, "results/overview", insights.Filter{})
	shown("results")
	if progress.Failure != nil || overview.Stale || len(overview.Problems) == 0 {
		p.t.Fatalf("nothing to fix: %+v, %+v", progress.Failure, overview.Headline)
	}
}
