package export

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tanda/backend/insights"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/words"
)

const monthLayout = "2006-01"

// names says keys, dates and filters as she would. Those of labels are looked up once for all the lines.
type names struct {
	words.Language
	topics   map[string]string
	problems map[string]string // those in use
	tones    map[shop.Tone]string
	authors  map[shop.LabelAuthor]string
}

func (s Selection) names(ctx context.Context) (names, error) {
	say := s.Language.Say
	n := names{
		Language: s.Language,
		topics:   map[string]string{}, problems: map[string]string{},
		tones: map[shop.Tone]string{}, authors: map[shop.LabelAuthor]string{},
	}
	for _, tone := range shop.Tones {
		n.tones[tone] = say("export.tone."+string(tone), nil)
	}
	for _, author := range []shop.LabelAuthor{shop.ByOwner, shop.ByClaude, shop.ByRules} {
		n.authors[author] = say("export.labeller."+string(author), nil)
	}
	catalog, err := problems.Load(ctx, s.DB.Reader())
	if err != nil {
		return n, err
	}
	for _, problem := range catalog {
		if problem.InUse() {
			n.problems[problem.Key] = problems.Name(problem, s.Language)
		}
	}
	prompt, err := s.DB.Labels().Prompt(ctx)
	for _, topic := range prompt.Topics {
		n.topics[topic.Key] = cmp.Or(topic.Name, say("topics.built_in."+topic.Key, nil))
	}
	return n, err
}

// problemsOf names each problem that is mentioned, once.
func (n names) problemsOf(mentions []Mention) string {
	var named []string
	for _, m := range mentions {
		if name := n.problems[m.Problem]; name != "" && !slices.Contains(named, name) {
			named = append(named, name)
		}
	}
	return strings.Join(named, ", ")
}

func (n names) day(date string) string {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return n.Say("export.day", shop.Facts{"Day": t.Day(), "Month": n.Month(t.Month()), "Year": t.Year()})
}

// weekday names a day from 1, Monday, to 7, Sunday.
func (n names) weekday(number int) string {
	days := strings.Fields(n.Say("export.weekdays", nil))
	if number < 1 || number > len(days) {
		return ""
	}
	return days[number-1]
}

// period is as in a heading: "marzo de 2026", "enero a marzo de 2026".
func (n names) period(p period) string {
	return n.Say("report."+string(p.unit())+".period", shop.Facts{
		"Day": p.start.Day(), "Month": n.Month(p.start.Month()), "LastDay": p.end().Day(), "Last": n.Month(p.end().Month()), "Year": p.end().Year(),
	})
}

// shortPeriod has no year: "marzo", "ene–mar".
func (n names) shortPeriod(p period) string {
	if p.unit() == insights.ByWeek {
		return n.Say("report.week.short", shop.Facts{"Day": p.start.Day(), "Month": fmt.Sprintf("%.3s", n.Month(p.start.Month()))})
	}
	if p.unit() == insights.ByQuarter {
		return fmt.Sprintf("%.3s–%.3s", n.Month(p.start.Month()), n.Month(p.end().Month()))
	}
	return n.Month(p.start.Month())
}

// filter tells whoever is handed a file that it holds only a part. It is empty if it holds all.
func (n names) filter(f insights.Filter) string {
	onlyIf := map[bool]string{true: n.Say("export.filter.only", nil)}
	var parts []string
	for _, part := range []struct{ id, value string }{
		{"export.filter.from", n.day(f.From)},
		{"export.filter.to", n.day(f.To)},
		{"export.column.source", f.Source},
		{"places.branch", f.Branch},
		{"export.column.product", f.Product},
		{"export.column.channel", f.Channel},
		{"export.filter.weekday", n.weekday(f.Weekday)},
		{"when.hour", f.Hour},
		{"export.column.rating", n.stars(f.Stars)},
		{"stars.rated", onlyIf[f.Rated]},
		{"export.column.problem", n.problems[f.Problem]},
		{"export.filter.dish", f.Dish},
		{"export.column.topic", n.topics[cmp.Or(f.Topic, f.MainTopic)]},
		{"export.column.tone", n.tones[f.Tone]},
		{"export.filter.main_tone", n.tones[f.MainTone]},
		{"export.column.labelled_by", n.authors[f.LabelledBy]},
		{"export.filter.search", f.Search},
		{"export.filter.labelled", onlyIf[f.Labelled]},
		{"export.filter.unlabelled", onlyIf[f.Unlabelled]},
		{"export.filter.review", onlyIf[f.Review]},
		{"export.filter.equal", onlyIf[f.Text != 0 || f.Alike != 0]},
	} {
		if part.value != "" {
			parts = append(parts, n.Say(part.id, nil)+": "+part.value)
		}
	}
	return strings.Join(parts, " · ")
}

// provisional warns of the labels that the rules gave, if there are any.
func (n names) provisional(h insights.Headline) string {
	if h.Provisional == 0 {
		return ""
	}
	return n.Say("export.provisional", shop.Facts{"Provisional": h.Provisional, "Labelled": h.Labelled})
}
