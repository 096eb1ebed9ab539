package insights

import "tanda/backend/shop"

// RankedProblem is one thing to fix, with the evidence for it.
type RankedProblem struct {
	Key         string        `json:"key"`
	Name        string        `json:"name"`  // in her language
	Topic       string        `json:"topic"` // its key
	Urgent      bool          `json:"urgent"`
	Recent      bool          `json:"recent"`    // it was named in the last RecentDays; an urgent one then stands above all
	Comments    int           `json:"comments"`  // those that name it
	Base        int           `json:"base"`      // all the labelled comments
	LastDate    string        `json:"last_date"` // empty if none of its comments has a date
	Sentence    string        `json:"sentence"`  // its count and base, in her language
	Trend       *Trend        `json:"trend,omitempty"`
	Stars       *ProblemStars `json:"stars,omitempty"` // with at least 5 ratings that name it, and 5 that do not
	Series      []PeriodShare `json:"series"`          // one for each of the overview's periods
	Quotes      []Quote       `json:"quotes"`          // at most 3, all different
	Clusters    []Cluster     `json:"clusters"`        // where it gathers, the best supported first; at most one of each kind
	Advice      string        `json:"advice"`          // empty for a problem of hers
	Provisional bool          `json:"provisional"`     // some of its comments were read by the rules
	Filter      Filter        `json:"filter"`
}

// Trend is a rise or a fall of a problem in the latest months, which a test supports.
type Trend struct {
	Rose     bool    `json:"rose"`
	Title    string  `json:"title"`    // a few words in her language: "Subió en marzo de 2026"
	Sentence string  `json:"sentence"` // the figures behind the title
	Share    Share   `json:"share"`    // the problem's comments among all those of the latest months
	Against  Share   `json:"against"`  // and of the months before
	P        float64 `json:"p"`        // after Holm's correction
	Filter   Filter  `json:"filter"`   // opens the comments that share.count counts
}

// ClusterKind is what the comments of a Cluster have in common.
type ClusterKind string

// The kinds of cluster.
const (
	InProduct ClusterKind = "product"
	InDish    ClusterKind = "dish" // named in the text
	InChannel ClusterKind = "channel"
	OnWeekday ClusterKind = "weekday"
)

// Cluster is where a problem gathers, which a test supports.
type Cluster struct {
	Kind     ClusterKind `json:"kind"`
	Name     string      `json:"name"`     // of the product, dish, channel or weekday
	Title    string      `json:"title"`    // a few words in her language: "9 en sábado"
	Sentence string      `json:"sentence"` // the figures behind the title
	Share    Share       `json:"share"`    // the problem's comments among all those there
	Against  Share       `json:"against"`  // and elsewhere
	P        float64     `json:"p"`        // after Holm's correction
	Filter   Filter      `json:"filter"`   // opens the comments that share.count counts
}

// Quote is a customer's own words. An ellipsis marks where a long text was cut.
type Quote struct {
	Text      string             `json:"text"`
	Date      string             `json:"date"`
	Precision shop.DatePrecision `json:"date_precision,omitempty"`
	Filter    Filter             `json:"filter"` // opens its comment, and the equal ones
}

// Strength is a topic that customers praise.
type Strength struct {
	Topic    string  `json:"topic"`    // its key
	Comments int     `json:"comments"` // those that praise it, and do not also complain of it
	Base     int     `json:"base"`     // all the labelled comments
	Sentence string  `json:"sentence"` // its count and base, in her language
	Quotes   []Quote `json:"quotes"`   // at most 3, all different
	Filter   Filter  `json:"filter"`
}

// PeriodUnit is the step of the charts.
type PeriodUnit string

// A short span gets weeks, and a shop with few comments longer periods.
const (
	ByWeek    PeriodUnit = "week"
	ByMonth   PeriodUnit = "month"
	ByQuarter PeriodUnit = "quarter"
	ByYear    PeriodUnit = "year"
)

// Period is a calendar week, month, quarter or year.
type Period struct {
	Period string `json:"period"` // 2026-W07, 2026-02, 2026-Q1 or 2026
	Name   string `json:"name"`   // short, in her language: "ene–mar 2026"
	From   string `json:"from"`   // its first day
	To     string `json:"to"`     // its last day
}

// PeriodFigures are the comments of one period.
type PeriodFigures struct {
	Period
	ToneCount
	Topics []TopicCount `json:"topics"` // those of the overview, in the same order
	Filter Filter       `json:"filter"` // opens its comments; add a topic or a tone for those of a part
}

// PeriodShare is a problem's comments among all the labelled ones of a period.
type PeriodShare struct {
	Period
	Share
	Filter Filter `json:"filter"` // opens the comments that count counts
}

// CommentMention is one thing that a comment says.
type CommentMention struct {
	Topic   string    `json:"topic"`
	Tone    shop.Tone `json:"tone"`
	Problem string    `json:"problem"` // its key, or empty
	Quote   string    `json:"quote"`   // or empty
	// Where the quote is in the comment's text, in UTF-16 units as a page counts. Both are 0 if there is no quote.
	Start int `json:"start"`
	End   int `json:"end"`
}

// ProblemChoice is a problem in use.
type ProblemChoice struct {
	Key    string `json:"key"`
	Name   string `json:"name"` // in her language
	Topic  string `json:"topic"`
	Urgent bool   `json:"urgent"`
}

// UrgentComment is a recent comment that names an urgent problem.
type UrgentComment struct {
	Line    int64
	TextID  int64
	Date    string // empty in data with no dates
	Problem string // its key; a comment that names two is listed twice
}
