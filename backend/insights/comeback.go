package insights

import (
	"math"
	"math/bits"

	"tanda/backend/shop"
	"tanda/backend/words"
)

const (
	comebackDays      = 60 // a customer has come back who orders again within these
	habitDays         = 90 // a visit's habit is how many came in these days before it
	fewestComplainers = 30 // customers who complained
	criticalZ         = 1.96
)

// ComebackVerdict says whether customers come back less or more after a complaint, beyond chance.
type ComebackVerdict string

// The verdicts of a Comeback.
const (
	ComeBackLess    ComebackVerdict = "less"
	ComeBackMore    ComebackVerdict = "more"
	ComeBackUnclear ComebackVerdict = "unclear"
)

// Comeback compares how often another order follows a visit with a complaint, and a like visit with none.
type Comeback struct {
	Verdict        ComebackVerdict `json:"verdict"`
	Title          string          `json:"title"`
	Sentence       string          `json:"sentence"`
	AfterComplaint Share           `json:"after_complaint"`
	AfterNone      float64         `json:"after_none"` // a share of 1, weighted to the habits of those who complained
}

// outcome is a visit whose sequel is known.
type outcome struct {
	habit                int
	complained, returned bool
}

// habitGroup is the visits of one habit, and how many of them were followed by another.
type habitGroup struct {
	complaints, others Share
}

// habitGroups has a place for first visits, and one for each doubling of the recent visits.
type habitGroups [9]habitGroup

// isComparable asks for as many visits with no complaint as with one.
func (g *habitGroup) isComparable() bool {
	return g.complaints.Of > 0 && g.others.Of >= g.complaints.Of
}

// eachOutcome leaves out the visits too near the end of the data, even those already followed by another:
// counting only their good news would raise the share.
func (v visitSelection) eachOutcome(c *customer, do func(outcome)) {
	if c.isSharedPhone() {
		return
	}
	oldest := 0 // of the visits within habitDays
	for n, marks := range v.marksOf(c) {
		at := c.visits[n]
		for at.day-c.visits[oldest].day > habitDays {
			oldest++
		}
		if marks&selectedVisit == 0 || marks&(complaintVisit|unlabelledVisit) == unlabelledVisit || v.daysSince(at) < comebackDays {
			continue
		}
		do(outcome{
			habit: min(n, 1) + bits.Len(uint(n-oldest)), complained: marks&complaintVisit != 0,
			returned: n+1 < len(c.visits) && c.visits[n+1].day-at.day <= comebackDays,
		})
	}
}

// comeback returns nil where too few have complained. Frequent customers have more chances to complain and return
// more anyway, so it compares visits, not customers, and only those of the same habit.
func (v visitSelection) comeback(language words.Language) *Comeback {
	groups := v.groupByHabit()
	var result Comeback
	var expected float64
	for _, g := range groups {
		if g.isComparable() {
			result.AfterComplaint = result.AfterComplaint.plus(g.complaints)
			expected += float64(g.complaints.Of) * g.others.ratio()
		}
	}
	z, complainers := v.testComeback(groups)
	switch {
	case complainers < fewestComplainers:
		return nil
	case z <= -criticalZ:
		result.Verdict = ComeBackLess
	case z >= criticalZ:
		result.Verdict = ComeBackMore
	default:
		result.Verdict = ComeBackUnclear
	}
	result.AfterNone = expected / float64(result.AfterComplaint.Of)
	result.Title = language.Say("customers.comeback."+string(result.Verdict), nil)
	result.Sentence = language.Say("customers.comeback.sentence", shop.Facts{
		"Count": result.AfterComplaint.Count, "Of": result.AfterComplaint.Of, "Days": comebackDays,
		"Share": percentOf(result.AfterComplaint), "AgainstShare": int(math.Round(100 * result.AfterNone)),
	})
	return &result
}

func (v visitSelection) groupByHabit() *habitGroups {
	var groups habitGroups
	for code := range v.visits.customers {
		v.eachOutcome(&v.visits.customers[code], func(o outcome) {
			share := &groups[o.habit].others
			if o.complained {
				share = &groups[o.habit].complaints
			}
			share.Of++
			if o.returned {
				share.Count++
			}
		})
	}
	return &groups
}

// testComeback is the Mantel-Haenszel test, with a continuity correction. One customer's visits are not independent,
// so the variance is also taken between customers, and the greater is used.
func (v visitSelection) testComeback(groups *habitGroups) (z float64, complainers int) {
	var complaintRate, returnRate [len(groups)]float64
	var score, withinGroups, betweenCustomers float64
	for habit, g := range groups {
		if all := g.complaints.plus(g.others); g.isComparable() {
			p, q := float64(g.complaints.Of)/float64(all.Of), all.ratio()
			complaintRate[habit], returnRate[habit] = p, q
			withinGroups += p * (1 - p) * q * (1 - q) * float64(all.Of) * float64(all.Of) / float64(all.Of-1)
		}
	}
	for code := range v.visits.customers {
		own, complained := 0.0, false
		v.eachOutcome(&v.visits.customers[code], func(o outcome) {
			if groups[o.habit].isComparable() {
				own += residual(o.complained, complaintRate[o.habit]) * residual(o.returned, returnRate[o.habit])
				complained = complained || o.complained
			}
		})
		score, betweenCustomers = score+own, betweenCustomers+own*own
		if complained {
			complainers++
		}
	}
	if math.Abs(score) <= 0.5 {
		return 0, complainers
	}
	return (score - math.Copysign(0.5, score)) / math.Sqrt(max(withinGroups, betweenCustomers)), complainers
}

func residual(happened bool, rate float64) float64 {
	if happened {
		return 1 - rate
	}
	return -rate
}
