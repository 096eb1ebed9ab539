package export

import (
	"cmp"
	"math"
	"slices"

	"github.com/xuri/excelize/v2"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

// addStars gives the spread of the ratings, and their mean in all and in each period.
func (s *summary) addStars(stars *insights.Stars) {
	if stars == nil {
		return
	}
	top := s.addHeadings("stars.name", "stars.ratings", "export.column.share")
	for _, count := range stars.Spread {
		s.add(s.cell(text, s.names.stars(count.Stars)), s.cell(tally, count.Ratings), s.cell(share, ratio(count.Ratings, stars.Ratings)))
	}
	s.addChart("stars.ratings", excelize.Col, s.series(top, "B", accentColour))

	addMean := func(name string, rating insights.Rating) {
		s.add(s.cell(text, name), s.cell(tally, rating.Ratings), s.cell(number, meanOf(rating)))
	}
	s.addHeadings("stars.mean", "stars.ratings", "stars.name")
	addMean(s.names.Say("export.column.total", nil), stars.Rating)
	for _, period := range stars.Periods {
		addMean(period.Name, period.Rating)
	}
}

// meanOf leaves the cell empty where there are no ratings.
func meanOf(rating insights.Rating) any {
	if rating.Ratings == 0 {
		return nil
	}
	return math.Round(rating.Mean*10) / 10
}

// problemStarColumns are none unless some problem has enough ratings.
func problemStarColumns(problems []insights.RankedProblem) []columnOf[insights.RankedProblem] {
	type problem = insights.RankedProblem
	if !slices.ContainsFunc(problems, func(p problem) bool { return p.Stars != nil }) {
		return nil
	}
	of := func(p *problem) *insights.ProblemStars { return cmp.Or(p.Stars, &insights.ProblemStars{}) }
	return []columnOf[problem]{
		{"stars.naming", number, 15, func(p *problem) any { return meanOf(of(p).Naming) }},
		{"stars.rest", number, 19, func(p *problem) any { return meanOf(of(p).Rest) }},
	}
}

// stars is empty for 0, as in a filter that asks for none.
func (n names) stars(count int) string {
	if count == 0 {
		return ""
	}
	return n.Say("stars.count", shop.Facts{"Count": count})
}
