package insights

import (
	"cmp"
	"math"
	"slices"
)

const (
	significance   = 0.05
	smallestBase   = 5  // comments on each side of a comparison
	smallestMonth  = 10 // comments in the latest month; one just begun, or a mistyped year, is passed over
	baselineMonths = 6
)

// dimension is what a comparison sets apart.
type dimension uint8

const (
	overTime dimension = iota
	amongProducts
	amongChannels
)

// contrast is some comments, set against others.
type contrast struct {
	dimension   dimension
	name        string    // of the product or channel
	first, last monthCode // the latest months
	since       monthCode // the first of the months before them
}

// comparison is one test of a share of complaints.
type comparison struct {
	contrast
	topic          int  // 0 for all topics together
	ofAll          bool // the base is all comments, and not only the topic's
	share, against Share
	logP, p        float64 // p is after Holm's correction
}

func (c comparison) worse() bool { return c.share.ratio() > c.against.ratio() }

// comparisons are all the tests made on a selection, the best supported first.
type comparisons struct {
	all         []comparison
	limit       authorLimit
	provisional bool
}

// complaintRow holds the complaints among the comments of each topic. Place 0 is for all topics together.
type complaintRow []Share

func (r complaintRow) add(tone uint8, topics []topicTone) {
	if r == nil {
		return
	}
	r[0] = r[0].plus(complaintShare(tone))
	for _, said := range topics {
		r[said.topic] = r[said.topic].plus(complaintShare(said.tone))
	}
}

// complaintShare is the share of complaints in one comment.
func complaintShare(tone uint8) Share {
	if tone == negativeTone {
		return Share{1, 1}
	}
	return Share{0, 1}
}

// plus returns r with other added, or taken away if sign is -1.
func (r complaintRow) plus(other complaintRow, sign int) complaintRow {
	sum := slices.Clone(r)
	for topic, share := range other {
		sum[topic].Count += sign * share.Count
		sum[topic].Of += sign * share.Of
	}
	return sum
}

// compare tests the latest months against those before, and each of those products and channels against the rest.
func (s *selection) compare(t *tallies, products, channels []int32) comparisons {
	var c comparisons
	present := s.authorsSince(t, t.firstMonth-baselineMonths)
	labelled := present.labels()
	c.limit.labelledBy = soleAuthor(labelled, t.authors.labels())
	c.limit.mentionsBy = soleAuthor(present.mentions(c.limit.labelledBy), t.authors.mentions(c.limit.labelledBy))
	c.provisional = c.limit.labelledBy == byRules || c.limit.labelledBy == byNobody && labelled[byRules] > 0

	g := s.gatherComplaints(t, c.limit, products, channels)
	c.addMonths(g)
	for _, code := range products {
		c.add(contrast{dimension: amongProducts, name: s.products.shown[code]}, g.products[code], g.otherProducts(code))
	}
	for _, code := range channels {
		c.add(contrast{dimension: amongChannels, name: s.channels.shown[code]}, g.channels[code], g.whole.plus(g.channels[code], -1))
	}

	slices.SortStableFunc(c.all, func(a, b comparison) int { return cmp.Compare(a.logP, b.logP) })
	p := make([]float64, len(c.all))
	for i := range c.all {
		p[i] = math.Exp(c.all[i].logP)
	}
	for i, corrected := range holm(p) {
		c.all[i].p = corrected
	}
	return c
}

func (c *comparisons) addMonths(g *complaintGrid) {
	last := len(g.months) - 1
	for last >= baselineMonths && g.months[last][0].Of < smallestMonth {
		last--
	}
	recent := make(complaintRow, len(g.whole))
	for first := last; first >= max(last-1, baselineMonths) && g.months[first][0].Of > 0; first-- {
		recent = recent.plus(g.months[first], 1)
		before, since := make(complaintRow, len(g.whole)), first
		for m := first - 1; m >= first-baselineMonths; m-- {
			if month := g.months[m].plus(g.earlier[m], 1); month[0].Of > 0 {
				before, since = before.plus(month, 1), m
			}
		}
		c.add(contrast{first: g.start + monthCode(first), last: g.start + monthCode(last), since: g.start + monthCode(since)}, recent, before)
	}
}

func (c *comparisons) add(what contrast, these, others complaintRow) {
	test := func(topic int, ofAll bool, share, against Share) {
		if min(share.Of, against.Of) >= smallestBase {
			c.all = append(c.all, comparison{
				contrast: what, topic: topic, ofAll: ofAll, share: share, against: against, logP: fisherLogP(share, against),
			})
		}
	}
	for topic := range these {
		test(topic, false, these[topic], others[topic])
		// A topic that customers raise only to complain gets worse by being raised more.
		if what.dimension == overTime && topic != 0 && these[topic].Count > 0 {
			test(topic, true, Share{these[topic].Count, these[0].Of}, Share{others[topic].Count, others[0].Of})
		}
	}
}
