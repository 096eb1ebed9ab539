package insights

import "tanda/backend/words"

// authorCounts counts comments by who gave their label, and then by who gave their mentions.
type authorCounts [byOwner + 1][byOwner + 1]int

func (c *authorCounts) labels() (counts [byOwner + 1]int) {
	for author, row := range c {
		for _, n := range row {
			counts[author] += n
		}
	}
	return counts
}

// mentions counts among the comments that one author labelled, or among all for byNobody.
func (c *authorCounts) mentions(labelledBy uint8) (counts [byOwner + 1]int) {
	for author, row := range c {
		for reader, n := range row {
			if labelledBy == byNobody || int(labelledBy) == author {
				counts[reader] += n
			}
		}
	}
	return counts
}

// countAuthors counts the comments that a comparison could take in, which go back to that month.
func (s *selection) countAuthors(since monthCode) *authorCounts {
	var counts authorCounts
	for i, marks := range s.marks {
		if marks&commentMark != 0 || marks&earlierMark != 0 && s.day[i].month() >= since {
			counts[s.labels[i].by][s.summaryAt(i).mentionsBy]++
		}
	}
	return &counts
}

// authorsSince is countAuthors for a selection that is added up. Nothing is earlier than a filter with no dates.
func (s *selection) authorsSince(t *tallies, since monthCode) *authorCounts {
	if s.filter.From == "" && s.filter.To == "" {
		return &t.authors
	}
	return s.countAuthors(since)
}

// soleAuthor returns whose work alone may be compared, or byNobody if everyone's may. The rules and Claude find
// complaints at different rates, which would pass for a change. So where both are present, only the one with more
// of the selected comments is compared. Hers are left out then, as a biased sample.
func soleAuthor(present, selected [byOwner + 1]int) uint8 {
	switch {
	case present[byRules] == 0 || present[byClaude] == 0:
		return byNobody
	case selected[byRules] > selected[byClaude]:
		return byRules
	}
	return byClaude
}

// authorLimit is whose labels and whose mentions a test compares. The zero value takes everyone's.
type authorLimit struct {
	labelledBy, mentionsBy uint8
}

func (s *selection) isWithin(limit authorLimit, i int) bool {
	by := s.labels[i].by
	return by != byNobody && (limit.labelledBy == byNobody || limit.labelledBy == by) &&
		(limit.mentionsBy == byNobody || limit.mentionsBy == s.summaryAt(i).mentionsBy)
}

func (a authorLimit) narrow(f Filter) Filter {
	if a.labelledBy != byNobody {
		f.LabelledBy = authorCodes[a.labelledBy]
	}
	if a.mentionsBy != byNobody {
		f.MentionsBy = authorCodes[a.mentionsBy]
	}
	return f
}

// note returns what to add to the sentence of a test that was limited.
func (a authorLimit) note(language words.Language) string {
	switch {
	case a.mentionsBy != byNobody:
		return " " + language.Say("ranking.only."+string(authorCodes[a.mentionsBy]), nil)
	case a.labelledBy != byNobody:
		return " " + language.Say("insights.only."+string(authorCodes[a.labelledBy]), nil)
	}
	return ""
}
