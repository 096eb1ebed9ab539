package insights

import (
	"math"

	"tanda/backend/shop"
)

// starCode is a rating in hundredths of a star.
type starCode int16

const noStars starCode = -1

func starsOf(rating shop.Maybe[float64]) starCode {
	if !rating.Valid {
		return noStars
	}
	return starCode(math.Round(rating.V * 100))
}

// whole rounds a rating to from 1 to 5 stars, and returns 0 for none.
func (c starCode) whole() int {
	if c == noStars {
		return 0
	}
	return min(max((int(c)+50)/100, 1), 5)
}

// countReviews returns how many reviews are selected, and the mean stars of those that have any.
func (s *selection) countReviews() (reviews int, mean shop.Maybe[float64]) {
	var rated, hundredths int
	for i, marks := range s.marks {
		if marks&(saleMark|commentMark) == 0 || !s.counts[i].review {
			continue
		}
		reviews++
		if s.stars[i] != noStars {
			rated, hundredths = rated+1, hundredths+int(s.stars[i])
		}
	}
	if rated > 0 {
		mean = shop.Some(float64(hundredths) / float64(100*rated))
	}
	return reviews, mean
}
