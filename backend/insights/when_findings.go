package insights

import (
	"math"
	"slices"

	"tanda/backend/problems"
	"tanda/backend/shop"
)

const (
	mostBadSlots      = 3
	laterSignificance = 0.01 // each further search is one more chance to be wrong
)

// slotComplaints is the complaints among the comments of one weekday and hour, or of a weekday's with no hour.
type slotComplaints struct {
	slot
	Share
	naming []int // the complaints that name each problem, by place in the catalog
}

func (s *selection) gatherSlotComplaints(limit authorLimit) (all []*slotComplaints) {
	var grid weekGrid[*slotComplaints]
	for i, marks := range s.marks {
		if marks&commentMark == 0 || !s.isWithin(limit, i) {
			continue
		}
		at, tone := s.slotAt(i), s.toneAt(i)
		if at.weekday == 0 {
			continue
		}
		c := *grid.at(at)
		if c == nil {
			c = &slotComplaints{slot: at, naming: make([]int, len(s.catalog))}
			*grid.at(at), all = c, append(all, c)
		}
		c.Share = c.plus(complaintShare(tone))
		if tone == negativeTone {
			for _, code := range s.summaryAt(i).problems {
				c.naming[code]++
			}
		}
	}
	return all
}

// badSlots sets each bad slot's comments aside before it seeks the next, so that a bad day is not told again by its hours.
func (n findingWriter) badSlots() (findings []Finding, comparisons int) {
	labelled := n.countAuthors(math.MaxInt32).labels()
	limit := authorLimit{labelledBy: soleAuthor(labelled, labelled)}
	all := n.gatherSlotComplaints(limit)
	rest := slices.Clone(all)
	worst, comparisons := worstSlot(rest, significance)
	var bad []slotTest
	for ; worst != nil; worst, _ = worstSlot(rest, laterSignificance) {
		bad = joinHours(bad, *worst)
		rest = slices.DeleteFunc(rest, func(c *slotComplaints) bool { return worst.covers(c.slot) })
	}
	for _, test := range bad[:min(len(bad), mostBadSlots)] {
		f := n.badSlot(test.stretch, all, limit)
		f.P, f.Provisional = test.p, limit.labelledBy != byClaude && labelled[byRules] > 0
		findings = append(findings, f)
	}
	return findings, comparisons
}

// joinHours adds a bad slot to the others, as one with those in the hours next to it.
func joinHours(bad []slotTest, next slotTest) []slotTest {
	place := len(bad)
	for i, other := range slices.Backward(bad) {
		if next.isTimed() && other.isTimed() && other.weekday == next.weekday && (other.hours.to == next.hours.from || other.hours.from == next.hours.to) {
			next.hours, next.p = hourRange{min(other.hours.from, next.hours.from), max(other.hours.to, next.hours.to)}, min(other.p, next.p)
			bad, place = slices.Delete(bad, i, i+1), i
		}
	}
	return slices.Insert(bad, place, next)
}

func (n findingWriter) badSlot(at stretch, all []*slotComplaints, limit authorLimit) Finding {
	test := testSlot(at, all)
	f := Finding{Kind: TimeWorse, Share: test.share, Against: &test.against, Filter: at.narrow(limit.narrow(n.filter))}
	f.Filter.Tone = shop.Negative
	facts := shareFacts(test.share, test.against)
	facts["Weekday"], facts["From"], facts["To"] = "", "", ""
	if at.weekday != 0 {
		facts["Weekday"] = n.weekday(at.weekday)
	}
	if at.isTimed() {
		facts["From"], facts["To"] = at.hours.from.String(), at.hours.to.String()
	}
	f.Title, f.Sentence = n.language.Say("when.title", facts), n.language.Say("when.sentence", facts)+n.commonestProblem(at, all)+limit.note(n.language)
	return f
}

// commonestProblem returns what to add to the sentence of a bad slot.
func (n findingWriter) commonestProblem(at stretch, all []*slotComplaints) string {
	naming := make([]int, len(n.catalog))
	for _, c := range all {
		if at.covers(c.slot) {
			for code, count := range c.naming {
				naming[code] += count
			}
		}
	}
	most := slices.Max(naming)
	if most < fewestNaming {
		return ""
	}
	name := problems.Name(n.catalog[slices.Index(naming, most)], n.language)
	return " " + n.language.Say("when.problem", shop.Facts{"Name": name, "Count": most})
}
