package insights

import (
	"slices"
	"time"

	"tanda/backend/shop"
)

// Filter narrows the overview, the comments and the exports. What it leaves empty matches all.
type Filter struct {
	From    string `json:"from,omitempty"`    // 2026-02-01, inclusive
	To      string `json:"to,omitempty"`      // 2026-02-28, inclusive
	Source  string `json:"source,omitempty"`  // a name, in any case, accents or spacing
	Branch  string `json:"branch,omitempty"`  // likewise
	Product string `json:"product,omitempty"` // likewise
	Channel string `json:"channel,omitempty"` // likewise
	Weekday int    `json:"weekday,omitempty"` // from 1, Monday, to 7, Sunday
	Hour    string `json:"hour,omitempty"`    // 17:00 for the hour that begins then, or 11:00-14:00
	Stars   int    `json:"stars,omitempty"`   // from 1 to 5, rounded

	Topic      string           `json:"topic,omitempty"`      // comments that mention it
	Tone       shop.Tone        `json:"tone,omitempty"`       // on that topic or, with no topic, of the main label
	MainTopic  string           `json:"main_topic,omitempty"` // of the main label
	MainTone   shop.Tone        `json:"main_tone,omitempty"`  // of the main label, whatever the topic
	Problem    string           `json:"problem,omitempty"`    // a key: comments that name it
	Dish       string           `json:"dish,omitempty"`       // comments whose text names it, in the singular or the plural
	LabelledBy shop.LabelAuthor `json:"labelled_by,omitempty"`
	MentionsBy shop.LabelAuthor `json:"mentions_by,omitempty"`
	Labelled   bool             `json:"labelled,omitempty"`   // only comments with a label
	Unlabelled bool             `json:"unlabelled,omitempty"` // only comments with none
	Rated      bool             `json:"rated,omitempty"`      // only comments with stars
	Review     bool             `json:"review,omitempty"`     // only the review list
	Search     string           `json:"search,omitempty"`     // words that must all occur, in any case or accents
	Text       int64            `json:"text,omitempty"`       // a text's id: every equal comment
	Alike      int64            `json:"alike,omitempty"`      // a text's id: every comment equal but for case, accents and punctuation
}

func (f Filter) check() error {
	for _, date := range []string{f.From, f.To} {
		if _, err := time.Parse(time.DateOnly, date); date != "" && err != nil {
			return shop.Fail(shop.Usage, "insights.bad_date", shop.Facts{"Date": date})
		}
	}
	_, validHours := parseHours(f.Hour)
	switch {
	case f.To != "" && f.From > f.To:
		return shop.Fail(shop.Usage, "insights.reversed_dates", shop.Facts{"From": f.From, "To": f.To})
	case !slices.Contains(toneCodes, f.Tone):
		return shop.Fail(shop.Usage, "insights.bad_tone", shop.Facts{"Tone": f.Tone})
	case !slices.Contains(toneCodes, f.MainTone):
		return shop.Fail(shop.Usage, "insights.bad_tone", shop.Facts{"Tone": f.MainTone})
	case f.Weekday < 0 || f.Weekday > sunday:
		return shop.Fail(shop.Usage, "ranking.bad_weekday", shop.Facts{"Weekday": f.Weekday})
	case f.Stars < 0 || f.Stars > mostStars:
		return shop.Fail(shop.Usage, "stars.bad_stars", shop.Facts{"Stars": f.Stars})
	case !validHours:
		return shop.Fail(shop.Usage, "when.bad_hour", shop.Facts{"Hour": f.Hour})
	case !slices.Contains(authorCodes, f.MentionsBy):
		return shop.Fail(shop.Usage, "insights.bad_labeller", shop.Facts{"Labeller": f.MentionsBy})
	case !slices.Contains(authorCodes, f.LabelledBy):
		return shop.Fail(shop.Usage, "insights.bad_labeller", shop.Facts{"Labeller": f.LabelledBy})
	}
	return nil
}

// about narrows the filter to a topic. A tone that it asked of the main label is still asked of that.
func (f Filter) about(topic string) Filter {
	if f.Topic == "" && f.Tone != "" {
		f.MainTone, f.Tone = f.Tone, ""
	}
	f.Topic = topic
	return f
}

// during narrows the filter's dates to those months.
func (f Filter) during(first, last monthCode) Filter {
	return f.between(first.firstDay(), last.lastDay())
}

// between narrows the filter's dates to those.
func (f Filter) between(from, to string) Filter {
	f.From = max(f.From, from)
	if f.To == "" || to < f.To {
		f.To = to
	}
	return f
}
