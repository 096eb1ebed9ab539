package insights

import (
	"math"
	"slices"

	"tanda/backend/shop"
)

// starCode is a rating in hundredths of a star.
type starCode int16

const (
	noStars   starCode = -1
	oneStar   starCode = 100
	mostStars          = 5
)

func starsOf(rating shop.Maybe[float64]) starCode {
	if !rating.Valid {
		return noStars
	}
	return starCode(math.Round(min(rating.V*float64(oneStar), math.MaxInt16)))
}

// whole rounds a rating to from 1 to 5 stars, and returns 0 for none.
func (c starCode) whole() int {
	if c == noStars {
		return 0
	}
	return int((c + oneStar/2) / oneStar)
}

// value returns 0 for no rating.
func (c starCode) value() float64 { return float64(max(c, 0)) / float64(oneStar) }

// keepStarsOnScale forgets the ratings that are not from 1 to 5, which early releases stored as they were written.
// Where they are more than slips, the source has another scale, and its 5 is not five stars either.
func (l *lineTable) keepStarsOnScale(stored []starCode) {
	const ratingsPerSlip = 10
	l.stars = slices.Clone(stored)
	above := make([]Share, len(l.sources.shown))
	rated := ratedAmong(stored)
	for _, i := range rated {
		above[l.source[i]].Of++
		if stored[i] > mostStars*oneStar {
			above[l.source[i]].Count++
		}
	}
	for _, i := range rated {
		if stars, source := stored[i], above[l.source[i]]; stars < oneStar || stars > mostStars*oneStar || source.Count*ratingsPerSlip > source.Of {
			l.stars[i] = noStars
		}
	}
}

// ratedAmong lists the lines with stars. It overwrites instead of branching, which no processor could predict here.
func ratedAmong(stars []starCode) []int32 {
	rated, n := make([]int32, len(stars)), 0
	for i, s := range stars {
		rated[n] = int32(i)
		if s != noStars {
			n++
		}
	}
	return rated[:n]
}

func (l *lineTable) listRated() {
	l.rated = ratedAmong(l.stars)
	l.choices.HasStars = len(l.rated) > 0
}

// shareRating gives an order's rating to those of its lines that have none, since a sheet may give it only once.
func (l *lineTable) shareRating(lines []int32) {
	rated := slices.IndexFunc(lines, func(i int32) bool { return l.stars[i] != noStars })
	for _, i := range lines {
		if rated >= 0 && l.stars[i] == noStars && !l.counts[i].review {
			l.stars[i] = l.stars[lines[rated]]
		}
	}
}

// eachRating visits a line for each selected rating. One that an order repeats on its lines is visited once.
func (s *selection) eachRating(visit func(line int)) {
	counted := make([]uint8, len(s.baskets.ends)) // by basket: a bit for each number of stars
	for _, line := range s.rated {
		i, stars := int(line), s.stars[line]
		if s.marks[i]&(saleMark|commentMark) == 0 {
			continue
		}
		if s.sharesRating(i) {
			bit := uint8(1) << stars.whole()
			if counted[s.basket[i]]&bit != 0 {
				continue
			}
			counted[s.basket[i]] |= bit
		}
		visit(i)
	}
}

// sharesRating reports whether other lines may repeat this one's rating. Each review has its own.
func (l *lineTable) sharesRating(i int) bool { return l.basket[i] != 0 && !l.counts[i].review }

// contradictsStars reports whether a comment is praise with one or two stars, or a complaint with five.
// Four stars and a complaint are what a content customer with one objection gives.
func (s *snapshot) contradictsStars(i int) bool {
	switch s.stars[i].whole() {
	case 1, 2:
		return s.labels[i].tone == positiveTone
	case mostStars:
		return s.labels[i].tone == negativeTone
	}
	return false
}

// listContradictions puts on the review list those that she has not decided.
func (s *snapshot) listContradictions() {
	for _, i := range s.rated {
		if s.labels[i].by != byOwner && s.contradictsStars(int(i)) {
			s.labels[i].review = true
		}
	}
}
