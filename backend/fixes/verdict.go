package fixes

import "math"

// Effect is the verdict on whether complaints of a problem have become rarer since a fix.
type Effect string

// The verdicts, from best to worst.
const (
	Better      Effect = "better"
	LooksBetter Effect = "looks_better"
	TooEarly    Effect = "too_early"
	Same        Effect = "same"
	LooksWorse  Effect = "looks_worse"
	Worse       Effect = "worse"
)

// tentative returns the verdict without its certainty.
func (e Effect) tentative() Effect {
	switch e {
	case Better:
		return LooksBetter
	case Worse:
		return LooksWorse
	}
	return e
}

const (
	sure   = 0.975
	likely = 0.85
	// Comments are enough once an exact halving would reach this chance. At likely, half
	// of all real halvings would fall short by luck and be called the same.
	enough = 0.95

	// With less, the uniform prior speaks louder than the customers: no comments at all would look worse.
	minComments   = 5
	minComplaints = 3

	maxWeeks = 52 // a longer wait is no use to her
)

func judge(before, after Evidence) Effect {
	fell, rose := chanceLower(after, before), chanceLower(before, after)
	switch {
	case fell > sure:
		return Better
	case fell > likely:
		return LooksBetter
	case rose > sure:
		return Worse
	case rose > likely:
		return LooksWorse
	case showsHalving(before, float64(after.Comments)):
		return Same
	}
	return TooEarly
}

// chanceLower is the chance that the true rate of low is under that of high, or 0 if the counts cannot support that claim.
func chanceLower(low, high Evidence) float64 {
	if min(low.Comments, high.Comments) < minComments || high.Complaints < minComplaints || low.rate() >= high.rate() {
		return 0
	}
	return chanceBelow(float64(low.Complaints), float64(low.Comments), high)
}

// showsHalving reports whether that many comments after a fix would show that its complaints had halved.
func showsHalving(before Evidence, comments float64) bool {
	return comments >= minComments && before.Complaints >= minComplaints &&
		chanceBelow(comments*before.rate()/2, comments, before) > enough
}

// weeksMore is how long until the comments would show a halving, or 0 if that is more than maxWeeks.
func weeksMore(before, after Evidence, commentsPerWeek float64) int {
	for weeks := 1; weeks <= maxWeeks; weeks++ {
		if showsHalving(before, float64(after.Comments)+float64(weeks)*commentsPerWeek) {
			return weeks
		}
	}
	return 0
}

// chanceBelow is the chance that the rate behind so many complaints in so many comments is under the rate behind other.
// Each rate has a beta posterior from a uniform prior. The sum is exact, since other's counts are whole.
func chanceBelow(complaints, comments float64, other Evidence) (chance float64) {
	a, b := complaints+1, comments-complaints+1
	otherB := float64(other.Comments - other.Complaints + 1)
	scale := logBeta(a, b)
	for i := range other.Complaints + 1 {
		k := float64(i)
		chance += math.Exp(logBeta(a+k, b+otherB)-logBeta(1+k, otherB)-scale) / (otherB + k)
	}
	return chance
}

func logBeta(a, b float64) float64 { return logGamma(a) + logGamma(b) - logGamma(a+b) }

func logGamma(x float64) float64 {
	log, _ := math.Lgamma(x) // the sign is positive for x > 0
	return log
}
