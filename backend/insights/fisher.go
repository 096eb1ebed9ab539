package insights

import "math"

// fisherLogP is Fisher's exact test that two shares are equal, made two-sided by doubling the tail observed.
// It returns the logarithm of p, which still ranks the differences whose p is too small for a float.
func fisherLogP(a, b Share) float64 {
	if a.ratio() < b.ratio() {
		a, b = b, a
	}
	hits := a.Count + b.Count
	observed := logChoose(a.Of, a.Count) + logChoose(b.Of, b.Count) - logChoose(a.Of+b.Of, hits)
	// The tail, in units of the observed table: each next one moves a hit from b to a.
	tail, term := 1.0, 1.0
	for k := a.Count; k < min(a.Of, hits) && term > tail*1e-12; k++ {
		term *= float64(a.Of-k) * float64(hits-k) / (float64(k+1) * float64(b.Of-hits+k+1))
		tail += term
	}
	return min(observed+math.Log(2*tail), 0)
}

func logChoose(n, k int) float64 { return logFactorial(n) - logFactorial(k) - logFactorial(n-k) }

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log
}

// holm corrects p-values, given in rising order, for how many they are.
func holm(p []float64) []float64 {
	corrected, highest := make([]float64, len(p)), 0.0
	for i := range p {
		highest = max(highest, min(p[i]*float64(len(p)-i), 1))
		corrected[i] = highest
	}
	return corrected
}
