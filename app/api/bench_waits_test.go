package api

import (
	"testing"
	"time"

	"tanda/backend/keeping"
	"tanda/backend/shop"
)

// BenchmarkWaits reports the median wait for a screen that is the first to be asked for after something has happened.
// The wait on opening includes the opening itself, of a folder that has been used before.
func BenchmarkWaits(b *testing.B) {
	const rounds = 3
	_, folder := copyLargeShop(b)
	changes := 0
	for _, q := range []*question{
		{note: "results", route: "results/overview"},
		{note: "estimate", route: "claude/estimate"},
		{note: "customer", route: "customers/find", request: keeping.Person{Phone: regularsPhone}},
	} {
		b.Run(q.note, func(b *testing.B) {
			app := openApp(b, Config{Folder: folder})
			app.timed(q, 1)
			for range rounds {
				succeed(b, app.Close())
				start := time.Now()
				app = openApp(b, Config{Folder: folder})
				app.timed(q, 1)
				q.first = append(q.first, time.Since(start))
			}
			for range rounds {
				changes++
				call[CorrectionUndo](app, "corrections/correct", shop.Correction{Line: app.newestComment(10 * changes), Label: praise})
				q.corrected = append(q.corrected, app.timed(q, 1)...)
				app.addFewRows(changes)
				q.added = append(q.added, app.timed(q, 1)...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(median(q.first)), "ms/opening")
			b.ReportMetric(float64(median(q.corrected)), "ms/correction")
			b.ReportMetric(float64(median(q.added)), "ms/few-rows")
		})
	}
}
