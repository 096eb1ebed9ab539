package insights

// starTally adds up ratings, in hundredths of a star.
type starTally struct {
	count        int
	sum, squares int64
}

func (t *starTally) add(stars starCode) {
	t.count, t.sum, t.squares = t.count+1, t.sum+int64(stars), t.squares+int64(stars)*int64(stars)
}

func (t *starTally) merge(other starTally) {
	t.count, t.sum, t.squares = t.count+other.count, t.sum+other.sum, t.squares+other.squares
}

// mean returns 0 for no ratings.
func (t *starTally) mean() float64 { return float64(t.sum) / float64(int(oneStar)*max(t.count, 1)) }

func (t *starTally) rating() Rating { return Rating{Ratings: t.count, Mean: t.mean()} }

// starFigures returns nil if nothing selected has a rating.
func (n findingWriter) starFigures() *Stars {
	var whole starTally
	var months starMonths
	stars := &Stars{Spread: make([]StarCount, mostStars)}
	n.eachRating(func(i int) {
		whole.add(n.stars[i])
		stars.Spread[mostStars-n.stars[i].whole()].Ratings++
		if n.hasMonth(i) {
			months.at(n.day[i].month()).add(n.stars[i])
		} else {
			stars.OutOfPeriod++
		}
	})
	if whole.count == 0 {
		return nil
	}
	for _, i := range n.rated {
		if n.marks[i]&commentMark != 0 {
			stars.Spread[mostStars-n.stars[i].whole()].Comments++
		}
	}
	for place := range stars.Spread {
		count := &stars.Spread[place]
		count.Stars, count.Filter = mostStars-place, n.filter
		count.Filter.Stars = count.Stars
	}
	stars.Rating, stars.PeriodUnit = whole.rating(), months.unit()
	stars.Periods, stars.Trend = n.starPeriods(months, stars.PeriodUnit), n.starTrend(months)
	return stars
}

// rated narrows the filter to the comments that have stars.
func (f Filter) rated() Filter {
	f.Rated = true
	return f
}
