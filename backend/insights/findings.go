package insights

import (
	"slices"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// changeKinds holds the better and the worse finding of each dimension.
var changeKinds = map[dimension]map[bool]FindingKind{
	overTime:      {false: ComplaintsFell, true: ComplaintsRose},
	amongProducts: {false: ProductBetter, true: ProductWorse},
	amongChannels: {false: ChannelBetter, true: ChannelWorse},
}

// reportable returns the changes that the test supports, leaving out the redundant ones.
func (c *comparisons) reportable() (reported []comparison) {
	const mostPerDimension = 3
	supported := slices.DeleteFunc(slices.Clone(c.all), func(x comparison) bool {
		// A topic's part of all comments falls whenever another's rises.
		return x.p > significance || x.ofAll && !x.worse()
	})
	count := map[dimension]int{}
	for _, x := range supported {
		repeated := slices.ContainsFunc(reported, func(y comparison) bool {
			return y.dimension == x.dimension && y.name == x.name && y.topic == x.topic
		})
		if !repeated && count[x.dimension] < mostPerDimension && !slices.ContainsFunc(supported, x.isRedundantWith) {
			reported = append(reported, x)
			count[x.dimension]++
		}
	}
	return reported
}

// isRedundantWith reports whether other describes the same change better.
func (c comparison) isRedundantWith(other comparison) bool {
	if other.dimension != c.dimension {
		return false
	}
	if other.name != c.name {
		return other.worse() && !c.worse() // one that does badly makes all the others look good
	}
	return other.worse() == c.worse() && (c.topic == 0 && other.topic != 0 || c.topic == other.topic && c.ofAll && !other.ofAll)
}

// findingWriter puts the findings of a selection into words.
type findingWriter struct {
	*selection
	language words.Language
}

func (n findingWriter) findings(t *tallies, tested comparisons) (findings []Finding) {
	for _, c := range tested.reportable() {
		findings = append(findings, n.change(c, tested))
	}
	findings = append(findings, n.commonest(t, MostComplained, negativeTone)...)
	return append(findings, n.commonest(t, MostPraised, positiveTone)...)
}

// commonest tells which topic has the most comments in a tone. Two that tie are both reported as a tie, and
// among more none stands out. "Other" names nothing to act on.
func (n findingWriter) commonest(t *tallies, kind FindingKind, tone uint8) (findings []Finding) {
	const mostTied = 2
	counts := t.whole.topics
	top := topCodes(len(counts), mostTied+1,
		func(code int32) bool { return counts[code][tone] > 0 && n.topics[code].Key != shop.TopicOther },
		func(a, b int32) int { return int(counts[b][tone] - counts[a][tone]) })
	for len(top) > 1 && counts[top[len(top)-1]][tone] < counts[top[0]][tone] {
		top = top[:len(top)-1]
	}
	if len(top) > mostTied || n.filter.Topic != "" {
		return nil
	}
	for i, code := range top {
		f := Finding{
			Kind: kind, Good: tone == positiveTone, Topic: n.topics[code].Key, Filter: n.filter.about(n.topics[code].Key),
			Share: Share{int(counts[code][tone]), t.holding[tone]}, Provisional: t.authors.labels()[byRules] > 0,
		}
		f.Filter.Tone = toneCodes[tone]
		facts := shop.Facts{"Topic": n.topicPhrase(int(code)), "Count": f.Share.Count, "Of": f.Share.Of, "TiedWith": ""}
		if len(top) == mostTied {
			facts["TiedWith"] = n.topicPhrase(int(top[1-i]))
		}
		f.Title, f.Sentence = n.language.Say("insights.title."+string(kind), facts), n.language.Say("insights."+string(kind), facts)
		findings = append(findings, f)
	}
	return findings
}

func (n findingWriter) change(c comparison, tested comparisons) Finding {
	f := Finding{
		Kind: changeKinds[c.dimension][c.worse()], Good: !c.worse(), Topic: n.topics[c.topic].Key, Name: c.name,
		Share: c.share, Against: &c.against, P: c.p, Provisional: tested.provisional, Filter: tested.limit.narrow(n.filter),
	}
	if c.topic != 0 {
		f.Filter = f.Filter.about(f.Topic)
	}
	f.Filter.Tone = shop.Negative
	facts := shareFacts(c.share, c.against)
	facts["Name"], facts["Topic"] = c.name, n.topicPhrase(c.topic)
	sentence := "insights.against_products"
	switch c.dimension {
	case amongProducts:
		f.Filter.Product = c.name
	case amongChannels:
		f.Filter.Channel, sentence = c.name, "insights.against_channels"
	case overTime:
		f.Filter, sentence = f.Filter.during(c.first, c.last), "insights.against_months"
		if c.ofAll {
			sentence = "insights.against_months_of_all"
		}
		facts["When"], facts["Before"] = n.period(c.first, c.last), n.period(c.since, c.first-1)
	}
	f.Title, f.Sentence = n.language.Say("insights.title."+string(f.Kind), facts), n.language.Say(sentence, facts)
	f.Sentence += tested.limit.note(n.language)
	return f
}

func percentOf(s Share) int { return int(s.ratio()*100 + 0.5) }

// topicPhrase names a topic as it reads after "about". All topics together have no name.
func (n findingWriter) topicPhrase(code int) string {
	topic := n.topics[code]
	if code == 0 {
		return ""
	}
	if topic.Name == "" {
		id := "insights.topic." + topic.Key
		if phrase := n.language.Say(id, nil); phrase != id {
			return phrase
		}
		topic.Name = topic.Key
	}
	return n.language.Say("insights.own_topic", shop.Facts{"Name": topic.Name})
}

// period names some months, as in "in January and February 2026".
func (n findingWriter) period(first, last monthCode) string {
	from, to := first.start(), last.start()
	facts := shop.Facts{"First": n.language.Month(from.Month()), "FirstYear": 0, "Last": n.language.Month(to.Month()), "Year": to.Year()}
	if from.Year() != to.Year() {
		facts["FirstYear"] = from.Year()
	}
	switch last - first {
	case 0:
		return n.language.Say("insights.in_month", facts)
	case 1:
		return n.language.Say("insights.in_two_months", facts)
	}
	return n.language.Say("insights.in_months", facts)
}
