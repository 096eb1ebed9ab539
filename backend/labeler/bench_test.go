package labeler

import (
	"fmt"
	"testing"
)

// The time per text should hardly grow with their number. It includes the fake service's own work.
func BenchmarkClassify(b *testing.B) {
	for _, texts := range []int{2_500, 25_000} {
		b.Run(fmt.Sprint(texts), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s := newScene(b, texts)
				b.StartTimer()
				s.agree()
				s.must(s.follow())
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*texts), "µs/text")
		})
	}
}
