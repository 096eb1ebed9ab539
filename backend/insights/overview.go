package insights

import (
	"cmp"
	"context"
	"sync"

	"tanda/backend/store"
	"tanda/backend/words"
)

// Overview sums up what matches the filter, with its findings in that language.
func (e *Engine) Overview(ctx context.Context, filter Filter, language words.Language) (Overview, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return Overview{}, err
	}
	t := s.addUp()
	topics := topCodes(len(s.topics), len(s.topics),
		func(code int32) bool { return t.whole.topics[code].labelled() > 0 },
		func(a, b int32) int { return t.whole.topics[b].labelled() - t.whole.topics[a].labelled() })
	products, channels := leadingGroups(t.products), leadingGroups(t.channels)

	o := Overview{Headline: t.headline(), Topics: s.topicCounts(topics, t.whole.topics), Choices: s.choicesIn(language), Stale: s.stale}
	o.Headline.Reviews = s.countReviews()
	for m := range t.months {
		month, code := &t.months[m], t.firstMonth+monthCode(m)
		o.Months = append(o.Months, MonthFigures{
			Month: code.start().Format("2006-01"), Sales: month.sales(), CustomerCount: month.customers,
			ToneCount: month.tones.figures(), Topics: s.topicCounts(topics, month.topics), Filter: filter.during(code, code),
		})
	}
	for _, code := range products {
		group := s.groupFigures(s.products.shown[code], &t.products[code])
		group.Filter.Product = group.Name
		o.Products = append(o.Products, group)
	}
	for _, code := range channels {
		group := s.groupFigures(s.channels.shown[code], &t.channels[code])
		group.Filter.Channel = group.Name
		o.Channels = append(o.Channels, group)
	}

	o.PeriodUnit, o.Periods, o.Approximate = t.unit, s.periodFigures(t, topics, language), t.approximate

	err = findingWriter{s, language}.addConclusions(ctx, e.db.Reader(), &o, t, products, channels)
	return o, err
}

// addConclusions fills in the parts that each take their own pass over the lines. They only read what they share,
// and so run at once.
func (n findingWriter) addConclusions(ctx context.Context, q store.Querier, o *Overview, t *tallies, products, channels []int32) error {
	var parts sync.WaitGroup
	var problemsErr, strengthsErr, fewErr, repeatedErr error
	parts.Go(func() { o.Problems, problemsErr = n.rankedProblems(ctx, q, t) })
	parts.Go(func() { o.Strengths, strengthsErr = n.strengths(ctx, q, t) })
	parts.Go(func() { o.FewComplaints, fewErr = n.fewComplaints(ctx, q, t) })
	parts.Go(func() { o.Complaints, o.Praise, o.Suggestions, repeatedErr = n.mostRepeated(ctx, q) })
	parts.Go(func() { o.Stars = n.starFigures() })
	tested := n.compare(t, products, channels)
	o.Comparisons, o.Findings = len(tested.all), n.findings(t, tested)
	parts.Wait()
	return cmp.Or(problemsErr, strengthsErr, fewErr, repeatedErr)
}

func (t *tallies) headline() Headline {
	authors := t.authors.labels()
	h := Headline{
		Sales: t.whole.sales(), CustomerCount: t.whole.customers, ToneCount: t.whole.tones.figures(),
		Provisional: authors[byRules], ByClaude: authors[byClaude], ByOwner: authors[byOwner],
		Unlabelled: authors[byNobody], Review: t.review, Cancelled: int(t.whole.orders[cancelledOrder]),
	}
	h.ComplaintShare = Share{h.Negative, h.Labelled}.ratio()
	return h
}

func (s *selection) topicCounts(codes []int32, tones []toneTally) []TopicCount {
	counts := make([]TopicCount, len(codes))
	for i, code := range codes {
		counts[i] = TopicCount{Topic: s.topics[code].Key, ToneCount: tones[code].figures()}
	}
	return counts
}

// leadingGroups returns the codes of the products or channels to show.
func leadingGroups(groups []tally) []int32 {
	const most = 200
	return topCodes(len(groups), most,
		func(code int32) bool { return groups[code] != tally{} },
		func(a, b int32) int {
			x, y := &groups[a], &groups[b]
			return cmp.Or(cmp.Compare(y.cents, x.cents), y.sales().Orders-x.sales().Orders, y.tones.labelled()-x.tones.labelled())
		})
}

func (s *selection) groupFigures(name string, t *tally) GroupFigures {
	return GroupFigures{Name: name, Sales: t.sales(), ToneCount: t.tones.figures(), Filter: s.filter}
}
