package insights

// Rating is the mean of some ratings. Those with no text count, and an order's counts once.
type Rating struct {
	Ratings int     `json:"ratings"`
	Mean    float64 `json:"mean"` // from 1 to 5, or 0 with no ratings
}

// Stars sums up the ratings of reviews and orders.
type Stars struct {
	Rating
	Spread      []StarCount   `json:"spread"`  // from 5 stars down to 1
	Periods     []PeriodStars `json:"periods"` // oldest first, with no gaps
	PeriodUnit  PeriodUnit    `json:"period_unit"`
	OutOfPeriod int           `json:"out_of_period"` // ratings whose month is not known
	Trend       *StarTrend    `json:"trend,omitempty"`
}

// StarCount is the ratings that round to one number of stars.
type StarCount struct {
	Stars    int    `json:"stars"`
	Ratings  int    `json:"ratings"`
	Comments int    `json:"comments"`
	Filter   Filter `json:"filter"` // opens the comments
}

// PeriodStars is the ratings of one period.
type PeriodStars struct {
	Period
	Rating
	Few    bool   `json:"few"`    // so few beside the other periods that its mean would be a spike in a chart
	Filter Filter `json:"filter"` // opens their comments
}

// StarTrend is a rise or a fall of the mean in the latest months, which a test supports.
type StarTrend struct {
	Rose     bool   `json:"rose"`
	Title    string `json:"title"`    // a few words in her language: "Bajó a 3.6 en marzo de 2026"
	Sentence string `json:"sentence"` // the figures behind the title
	Latest   Rating `json:"latest"`
	Against  Rating `json:"against"` // the months before
	Filter   Filter `json:"filter"`  // opens the comments of the latest
}

// ProblemStars sets the ratings whose comments name a problem against all the others.
type ProblemStars struct {
	Naming   Rating `json:"naming"`
	Rest     Rating `json:"rest"`
	Title    string `json:"title"`    // a few words in her language: "2.1 estrellas; el resto, 4.4"
	Sentence string `json:"sentence"` // the figures behind the title
	Filter   Filter `json:"filter"`   // opens the comments that name it and have stars
}
