package insights_test

import (
	"testing"

	"tanda/backend/insights"
	"tanda/backend/sample"
)

func BenchmarkCustomers(b *testing.B) {
	s := newScene(b, sheetOf(sample.Bakery{Rows: *benchLines, Seed: 1}))
	// The sample runs out of phones, and what costs here is many customers.
	s.write("orders", "UPDATE lines SET customer = abs(random()) % ?", *benchLines/8)
	s.label("claude_labels", "%", "producto", "positivo")
	s.label("claude_labels", "%tarde%", "entrega", "negativo")
	line := s.customers(insights.CustomerQuery{}).List[0].Line

	b.Run("lapsed", func(b *testing.B) {
		for b.Loop() {
			s.customers(insights.CustomerQuery{})
		}
	})
	b.Run("history", func(b *testing.B) {
		for b.Loop() {
			must(s.engine.CustomerHistory(b.Context(), line, 0, 10))
		}
	})
}
