package insights

import (
	"cmp"
	"context"

	"tanda/backend/store"
	"tanda/backend/words"
)

// Overview sums up what matches the filter, with its findings in that language.
func (e *Engine) Overview(ctx context.Context, filter Filter, language words.Language) (Overview, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return Overview{}, err
	}
	var o Overview
	var reviews int
	n, q := findingWriter{s, language}, e.db.Reader()
	err = together(
		func() error { return n.addFigures(ctx, q, &o) },
		func() (err error) { o.Complaints, o.Praise, o.Suggestions, err = n.mostRepeated(ctx, q); return err },
		func() error { o.Stars, reviews = n.starFigures(), s.countReviews(); return nil },
	)
	o.Headline.Reviews = reviews
	return o, err
}

// addFigures fills in all that rests on the selection's sums.
func (n findingWriter) addFigures(ctx context.Context, q store.Querier, o *Overview) error {
	s, t := n.selection, n.addUp()
	topics := topCodes(len(s.topics), len(s.topics),
		func(code int32) bool { return t.whole.topics[code].labelled() > 0 },
		func(a, b int32) int { return t.whole.topics[b].labelled() - t.whole.topics[a].labelled() })
	products, channels := leadingGroups(t.products), leadingGroups(t.channels)

	o.Headline, o.Topics, o.Choices, o.Stale = t.headline(), s.topicCounts(topics, t.whole.topics), s.choicesIn(n.language), s.stale
	for m := range t.months {
		month, code := &t.months[m], t.firstMonth+monthCode(m)
		o.Months = append(o.Months, MonthFigures{
			Month: code.start().Format("2006-01"), Sales: month.sales(), CustomerCount: month.customers,
			ToneCount: month.tones.figures(), Topics: s.topicCounts(topics, month.topics), Filter: s.filter.during(code, code),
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

	o.PeriodUnit, o.Periods, o.Approximate = t.unit, s.periodFigures(t, topics, n.language), t.approximate

	return together(
		func() (err error) { o.Problems, err = n.rankedProblems(ctx, q, t); return err },
		func() (err error) { o.Strengths, err = n.strengths(ctx, q, t); return err },
		func() (err error) { o.FewComplaints, err = n.fewComplaints(ctx, q, t); return err },
		func() error {
			tested := n.compare(t, products, channels)
			o.Comparisons, o.Findings = len(tested.all), n.findings(t, tested)
			return nil
		},
	)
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
