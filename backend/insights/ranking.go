package insights

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

const (
	halfLifeDays  = 90  // a comment weighs half as much for each of these that has passed
	undatedWeight = 0.5 // as if it were one half-life old
	urgentWeight  = 5   // an urgent problem that is no longer recent still weighs this many times more
)

// Problems returns what the comments that match the filter complain of, ranked and worded in that language.
func (e *Engine) Problems(ctx context.Context, filter Filter, language words.Language) ([]RankedProblem, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return nil, err
	}
	if s.onlyTopic < 0 { // or a misspelt topic would pass for one with no problems
		var known []string
		for _, topic := range s.topics[1:] {
			known = append(known, topic.Key)
		}
		return nil, shop.Fail(shop.Usage, "export.unknown_topic", shop.Facts{"Topic": filter.Topic, "Known": strings.Join(known, ", ")})
	}
	t := s.addUp()
	return findingWriter{s, language}.rankedProblems(ctx, e.db.Reader(), t)
}

// problemTally adds up the comments that name one problem.
type problemTally struct {
	code                int32
	comments            int
	weight              float64
	periods             []int
	lastDay             dayCode
	recent, provisional bool
	candidates          quoteCandidates
}

// tallyProblems returns the problems that the selection names, in the order of the catalog.
func (s *selection) tallyProblems(t *tallies) []problemTally {
	all := make([]problemTally, len(s.catalog))
	for code := range all {
		all[code] = problemTally{code: int32(code), periods: make([]int, len(t.periods))}
	}
	isRecent, day, weight := s.recentTest(s.now), dayCode(0), undatedWeight
	for _, i := range s.newest {
		summary := s.summaryAt(int(i))
		if s.marks[i]&commentMark == 0 || len(summary.problems) == 0 {
			continue
		}
		if s.day[i] != day {
			day, weight = s.day[i], s.weightOf(s.day[i])
		}
		period := t.periodOf(day, s.precision[i])
		for _, code := range summary.problems {
			p := &all[code]
			p.comments++
			p.weight += weight
			p.recent, p.provisional = p.recent || isRecent(day), p.provisional || summary.mentionsBy == byRules
			p.candidates.offer(s.snapshot, i)
			if period >= 0 {
				p.periods[period]++
			}
			if s.hasMonth(int(i)) {
				p.lastDay = max(p.lastDay, day)
			}
		}
	}
	return s.askedProblems(all)
}

// askedProblems keeps those that were named, and that the filter asks about.
func (s *selection) askedProblems(all []problemTally) []problemTally {
	return slices.DeleteFunc(all, func(p problemTally) bool {
		return p.comments == 0 || !matchesCode(s.onlyProblem, p.code) || s.onlyTopic != 0 && s.catalog[p.code].Topic != s.filter.Topic
	})
}

func (s *selection) weightOf(day dayCode) float64 {
	if !s.isDated(day) {
		return undatedWeight
	}
	age := s.presentDay(s.now).time().Sub(day.time()).Hours() / hoursInDay
	return math.Exp2(-max(age, 0) / halfLifeDays)
}

// rank puts the recent urgent problems first, and otherwise the heaviest.
func (s *selection) rank(tallied []problemTally) {
	standing := func(p problemTally) (tier int, weight float64) {
		switch {
		case !s.catalog[p.code].Urgent:
			return 0, p.weight
		case p.recent:
			return 1, p.weight
		}
		return 0, p.weight * urgentWeight
	}
	slices.SortStableFunc(tallied, func(a, b problemTally) int {
		tierA, weightA := standing(a)
		tierB, weightB := standing(b)
		return cmp.Or(tierB-tierA, cmp.Compare(weightB, weightA))
	})
}

func (n findingWriter) rankedProblems(ctx context.Context, q store.Querier, t *tallies) ([]RankedProblem, error) {
	var (
		tallied []problemTally
		stored  map[int32]storedComment
		grid    *problemGrid
	)
	err := together(func() (err error) {
		tallied = n.tallyProblems(t)
		var lines []int32
		for _, p := range tallied {
			lines = append(lines, p.candidates.lines...)
		}
		stored, err = n.readComments(ctx, q, lines)
		return err
	}, func() error { grid = n.gatherProblems(t); return nil })
	if err != nil || len(tallied) == 0 {
		return nil, err
	}
	n.rank(tallied)
	trends, clusters := grid.trends(tallied), grid.clusters(tallied)

	periods := make([]Period, len(t.periods))
	for at, period := range t.periods {
		periods[at] = period.named(n.language)
	}
	ranked := make([]RankedProblem, len(tallied))
	for i, p := range tallied {
		r := n.describeProblem(p, t, periods)
		r.Trend, r.Clusters = n.trend(trends[p.code], r.Filter, grid.limit), n.clusters(clusters[p.code], r.Filter, grid.limit)
		lines := n.quotables(stored, p.candidates.lines, func(m shop.Mention) bool { return m.Problem == r.Key })
		r.Quotes = chooseQuotes(lines, r.Urgent, r.Filter)
		ranked[i] = r
	}
	n.addStars(ranked)
	return ranked, nil
}

func (n findingWriter) describeProblem(p problemTally, t *tallies, periods []Period) RankedProblem {
	problem := n.catalog[p.code]
	r := RankedProblem{
		Key: problem.Key, Name: problems.Name(problem, n.language), Topic: problem.Topic, Urgent: problem.Urgent, Recent: p.recent,
		Comments: p.comments, Base: t.whole.tones.labelled(), LastDate: p.lastDay.String(),
		Advice: problems.Advice(problem, n.language), Provisional: p.provisional, Filter: n.filter,
	}
	r.Filter.Problem = problem.Key
	r.Sentence = n.language.Say("ranking.named_in", shop.Facts{"Count": r.Comments, "Of": r.Base})
	for at, period := range t.periods {
		share := Share{p.periods[at], t.byPeriod[at].tones.labelled()}
		r.Series = append(r.Series, PeriodShare{Period: periods[at], Share: share, Filter: period.narrow(r.Filter)})
	}
	return r
}

// choicesIn adds to the choices of the lines the problems in use.
func (s *snapshot) choicesIn(language words.Language) FilterChoices {
	choices := s.choices
	for _, p := range s.catalog {
		if p.InUse() {
			choices.Problems = append(choices.Problems, ProblemChoice{Key: p.Key, Name: problems.Name(p, language), Topic: p.Topic, Urgent: p.Urgent})
		}
	}
	return choices
}
