package insights_test

import (
	"flag"
	"runtime"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/sample"
	"tanda/backend/shop"
)

var benchLines = flag.Int("lines", 20_000, "how many lines the benchmark has")

func liveMegabytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

func BenchmarkEngine(b *testing.B) {
	s := newScene(b, sheetOf(sample.Bakery{Rows: *benchLines, Seed: 1, DistinctComments: 0.5}))
	s.write("labels", `INSERT INTO claude_labels (text_id, topic, tone, revision, mentions)
		SELECT id, key, '["positivo", "neutro", "negativo"]' ->> (id / 7 % 3), 1,
			'producto,positivo,,0,4;otro,negativo,' || ('["", "frio", "caro", "espera", "sabor", "plagas", "trato"]' ->> (id % 7)) || ',0,' || (id % 9) ||
			iif(id % 5, '', ';entrega,negativo,entrega_tarde,2,8')
		FROM texts CROSS JOIN topics ON position = id % 6 + 1`)

	b.Run("load", func(b *testing.B) {
		before := liveMegabytes()
		for b.Loop() {
			s.engine = insights.New(s.db)
			must(s.engine.Choices(b.Context()))
		}
		b.ReportMetric(liveMegabytes()-before, "MB-held")
	})
	for _, subject := range []string{"labels", "corrections"} {
		b.Run("reload/"+subject, func(b *testing.B) {
			for b.Loop() {
				s.write(subject, "SELECT 1")
				must(s.engine.Choices(b.Context()))
			}
		})
	}
	for _, c := range []struct {
		name   string
		filter insights.Filter
	}{
		{"all", insights.Filter{}},
		{"product", insights.Filter{From: "2025-06-01", Product: sample.TroubledProduct}},
		{"label", insights.Filter{Topic: shop.TopicDelivery, Tone: shop.Negative}},
		{"problem", insights.Filter{Problem: "espera", Weekday: 6}},
		{"rare-words", insights.Filter{Search: "llego tarde"}},
		{"common-words", insights.Filter{Search: "clave a e"}},
	} {
		b.Run("overview/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s.overview(c.filter)
			}
		})
		b.Run("places/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s.places(c.filter)
			}
		})
		b.Run("when/"+c.name, func(b *testing.B) {
			for b.Loop() {
				s.when(c.filter)
			}
		})
		b.Run("last-page/"+c.name, func(b *testing.B) {
			offset := s.comments(c.filter).Total - 100
			for b.Loop() {
				must(s.engine.Comments(b.Context(), c.filter, offset, 100))
			}
		})
	}
}
