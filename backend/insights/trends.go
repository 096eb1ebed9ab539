package insights

import (
	"math"

	"tanda/backend/shop"
)

const (
	trendBaseMonths = 12
	fewestNaming    = 3 // comments that a problem needs before it is tested, and a cluster before it is told
)

// trendLengths are the numbers of latest months that are tested. A small shop's trend shows only in the longer ones.
var trendLengths = []int{1, 2, 3, 6}

// trends tests each problem's share of the latest months against that of the months before.
func (g *problemGrid) trends(tallied []problemTally) map[int32][]problemTest {
	last := len(g.months) - 2
	for last >= trendBaseMonths && g.months[last].comments == 0 {
		last--
	}
	var tests []problemTest
	for _, p := range tallied {
		for _, length := range trendLengths {
			first := last - length + 1
			if first < trendBaseMonths {
				break
			}
			test := g.testMonths(p.code, first, last)
			if min(test.share.Of, test.against.Of) >= smallestBase && test.share.Count+test.against.Count >= fewestNaming {
				tests = append(tests, test)
			}
		}
	}
	return supportedTests(tests)
}

func (g *problemGrid) testMonths(problem int32, first, last int) problemTest {
	test := problemTest{problem: problem, contrast: contrast{first: g.start + monthCode(first), last: g.start + monthCode(last)}}
	var latestHalf Share
	for m := first; m <= last; m++ {
		test.share = test.share.plus(g.months[m].share(problem))
		if m > (first+last)/2 || m == last {
			latestHalf = latestHalf.plus(g.months[m].share(problem))
		}
	}
	for m := first - 1; m >= first-trendBaseMonths; m-- {
		if month := g.months[m].share(problem).plus(g.earlier[m].share(problem)); month.Of > 0 {
			test.against, test.since = test.against.plus(month), g.start+monthCode(m)
		}
	}
	test.logP = fisherLogP(test.share, test.against)
	// A change that has already passed is no trend.
	now := latestHalf.ratio()
	test.worthTelling = math.Abs(now-test.share.ratio()) < math.Abs(now-test.against.ratio())
	return test
}

// trend words the best supported of a problem's tests, if it has any.
func (n findingWriter) trend(supported []problemTest, ofProblem Filter, limit authorLimit) *Trend {
	if len(supported) == 0 {
		return nil
	}
	test := supported[0]
	rose := test.share.ratio() > test.against.ratio()
	facts := shareFacts(test.share, test.against)
	facts["Rose"], facts["When"], facts["Before"] = rose, n.period(test.first, test.last), n.period(test.since, test.first-1)
	return &Trend{
		Rose: rose, Title: n.language.Say("ranking.trend_title", facts), Sentence: n.language.Say("ranking.trend", facts) + limit.note(n.language),
		Share: test.share, Against: test.against, P: test.p, Filter: limit.narrow(ofProblem).during(test.first, test.last),
	}
}

func shareFacts(share, against Share) shop.Facts {
	return shop.Facts{
		"Count": share.Count, "Of": share.Of, "Share": percentOf(share),
		"AgainstCount": against.Count, "AgainstOf": against.Of, "AgainstShare": percentOf(against),
	}
}
