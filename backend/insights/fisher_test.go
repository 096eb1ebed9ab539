package insights

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestFisherAgreesWithCountingTheTables(t *testing.T) {
	for shares, want := range map[[2]Share]float64{
		{{4, 4}, {0, 4}}:     2 * 1.0 / 70, // the lady tasting tea
		{{1, 4}, {3, 4}}:     2 * 17.0 / 70,
		{{1, 10}, {11, 14}}:  2 * (10*364 + 91.0) / 2704156,
		{{0, 10}, {0, 30}}:   1,
		{{50, 100}, {5, 10}}: 1,
	} {
		if got := math.Exp(fisherLogP(shares[0], shares[1])); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v: got %v, want %v", shares, got, want)
		}
	}
}

func TestHolmStepsDownAndNeverFalls(t *testing.T) {
	got := holm([]float64{0.005, 0.01, 0.03, 0.035, 0.9})
	if diff := cmp.Diff([]float64{0.025, 0.04, 0.09, 0.09, 0.9}, got, cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Error(diff)
	}
}
