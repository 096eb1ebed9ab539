package insights

import "tanda/backend/shop"

// Overview is all that is known of the orders that match a Filter.
type Overview struct {
	Headline      Headline        `json:"headline"`
	Stars         *Stars          `json:"stars,omitempty"` // none if nothing has a rating
	Problems      []RankedProblem `json:"problems"`        // what to fix, the most pressing first
	Strengths     []Strength      `json:"strengths"`       // what to keep, the most praised first
	FewComplaints []Comment       `json:"few_complaints"`  // every comment with a complaint, newest first, if they are at most 8; else none
	Findings      []Finding       `json:"findings"`        // changes first, the best supported leading
	Comparisons   int             `json:"comparisons"`     // how many were tested in search of changes
	Topics        []TopicCount    `json:"topics"`          // the most mentioned first
	Months        []MonthFigures  `json:"months"`          // oldest first, with no gaps; none if there are no dates
	Periods       []PeriodFigures `json:"periods"`         // the same span, in steps long enough to chart its comments
	PeriodUnit    PeriodUnit      `json:"period_unit"`
	Approximate   Approximate     `json:"approximate"`
	Products      []GroupFigures  `json:"products"`   // the best selling first; at most 200
	Channels      []GroupFigures  `json:"channels"`   // likewise
	Complaints    []Repeated      `json:"complaints"` // the most repeated first; at most 10, each said twice or more
	Praise        []Repeated      `json:"praise"`
	Suggestions   []Repeated      `json:"suggestions"`
	Choices       FilterChoices   `json:"choices"`
	Stale         bool            `json:"stale"` // an import is running, and its latest rows are not counted yet
}

// Sales are the figures of orders that were not cancelled.
type Sales struct {
	SalesCents  int64 `json:"sales_cents"`
	Orders      int   `json:"orders"`
	TicketCents int64 `json:"ticket_cents"` // sales over the orders that have an amount
}

// CustomerCount counts those known by their phone.
type CustomerCount struct {
	Customers int `json:"customers"`
	Returning int `json:"returning"` // those of them who had also ordered on an earlier day
}

// ToneCount counts comments by tone. An order's comment counts once.
type ToneCount struct {
	Comments int `json:"comments"` // with or without a label
	Labelled int `json:"labelled"` // the sum of the three tones
	Positive int `json:"positive"`
	Neutral  int `json:"neutral"`
	Negative int `json:"negative"`
}

// Headline is the figures of everything that matches.
type Headline struct {
	Sales
	CustomerCount
	ToneCount
	ComplaintShare float64 `json:"complaint_share"` // negative over labelled, from 0 to 1
	Provisional    int     `json:"provisional"`     // labelled by the rules
	ByClaude       int     `json:"by_claude"`
	ByOwner        int     `json:"by_owner"`
	Unlabelled     int     `json:"unlabelled"`
	Review         int     `json:"review"`    // comments on the review list
	Cancelled      int     `json:"cancelled"` // orders left out of the sales
	Reviews        int     `json:"reviews"`
}

// TopicCount is the comments that mention one topic. One that both praises it and complains of it is a complaint.
type TopicCount struct {
	Topic string `json:"topic"` // its key
	ToneCount
}

// MonthFigures are the figures of one calendar month.
type MonthFigures struct {
	Month string `json:"month"` // 2026-02
	Sales
	CustomerCount
	ToneCount
	Topics []TopicCount `json:"topics"` // those of the overview, in the same order
	Filter Filter       `json:"filter"` // opens its comments; add a topic or a tone for those of a part
}

// GroupFigures are the figures of one product or channel.
type GroupFigures struct {
	Name string `json:"name"`
	Sales
	ToneCount
	Filter Filter `json:"filter"` // opens its comments; add a tone for those of a part
}

// Repeated is something that several customers wrote, but for case, accents and punctuation.
type Repeated struct {
	Text   string `json:"text"`
	Count  int    `json:"count"`
	Filter Filter `json:"filter"`
}

// FilterChoices is what the whole of the data offers, whatever the filter.
type FilterChoices struct {
	From         string          `json:"from"` // the first date that is no stray; empty if there are none
	To           string          `json:"to"`
	StrayDates   []string        `json:"stray_dates,omitempty"` // far from all others, so in the totals and in no month; at most 5
	Sources      []string        `json:"sources"`
	Branches     []string        `json:"branches"`
	Products     []string        `json:"products"` // in alphabetical order; at most the 1,000 most ordered
	Channels     []string        `json:"channels"` // likewise
	Problems     []ProblemChoice `json:"problems"` // all those in use, named by a comment or not
	HasOrders    bool            `json:"has_orders"`
	HasAmounts   bool            `json:"has_amounts"`
	HasCustomers bool            `json:"has_customers"`
	HasRegulars  bool            `json:"has_regulars"`
	HasComments  bool            `json:"has_comments"`
	HasReviews   bool            `json:"has_reviews"`
	HasStars     bool            `json:"has_stars"`
	HasDays      bool            `json:"has_days"` // some date is known to the day
	HasTimes     bool            `json:"has_times"`
}

// FindingKind is what a Finding says.
type FindingKind string

// All but the first two are changes, which a test supports.
const (
	MostPraised    FindingKind = "most_praised"
	MostComplained FindingKind = "most_complained"
	ComplaintsRose FindingKind = "complaints_rose"
	ComplaintsFell FindingKind = "complaints_fell"
	ProductWorse   FindingKind = "product_worse"
	ProductBetter  FindingKind = "product_better"
	ChannelWorse   FindingKind = "channel_worse"
	ChannelBetter  FindingKind = "channel_better"
)

// Finding is one thing worth telling the owner, with its base.
type Finding struct {
	Kind        FindingKind `json:"kind"`
	Good        bool        `json:"good"`            // whether it is good news
	Title       string      `json:"title"`           // a few words in her language
	Sentence    string      `json:"sentence"`        // the figures behind the title, in her language
	Topic       string      `json:"topic,omitempty"` // its key; empty for all topics together
	Name        string      `json:"name,omitempty"`  // of the product or channel
	Share       Share       `json:"share"`
	Against     *Share      `json:"against,omitempty"` // of a change: the months before, or the rest
	P           float64     `json:"p,omitzero"`        // of a change, after Holm's correction
	Provisional bool        `json:"provisional"`       // it rests on labels by the rules
	Filter      Filter      `json:"filter"`            // opens the comments that share.count counts
}

// Share is so many comments out of so many.
type Share struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

func (s Share) ratio() float64 {
	if s.Of == 0 {
		return 0
	}
	return float64(s.Count) / float64(s.Of)
}

// CommentPage is a stretch of the comments that match a Filter, newest first.
type CommentPage struct {
	Total    int       `json:"total"`
	Comments []Comment `json:"comments"`
	Stale    bool      `json:"stale"` // an import is running, and its latest rows are not listed yet
}

// Comment is what a customer wrote on one order, with its label if it has one.
type Comment struct {
	Line       int64              `json:"line"`
	TextID     int64              `json:"text_id"`
	Order      string             `json:"order_id"`
	Date       string             `json:"date"`
	Precision  shop.DatePrecision `json:"date_precision,omitempty"`
	Product    string             `json:"product"`
	Channel    string             `json:"channel"`
	Branch     string             `json:"branch,omitempty"`
	OfReview   bool               `json:"of_review,omitzero"` // it is a review's, so its number is no order's
	Text       string             `json:"text"`
	Topic      string             `json:"topic,omitempty"`
	Tone       shop.Tone          `json:"tone,omitempty"`
	LabelledBy shop.LabelAuthor   `json:"labelled_by,omitempty"`
	Mentions   []CommentMention   `json:"mentions"`
	Equal      int                `json:"equal"`         // equal comments in all the data, this one included
	Kept       int                `json:"kept,omitzero"` // the others of them that she labelled one by one, which a label for all leaves alone
	Review     bool               `json:"review"`        // she has given no label, and Claude's answer held none or it Contradicts

	Stars       float64 `json:"stars,omitzero"`       // of its review or order, from 1 to 5
	Contradicts bool    `json:"contradicts,omitzero"` // it is on the review list because its tone is at odds with its stars
}
