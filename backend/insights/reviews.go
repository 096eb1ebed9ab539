package insights

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// loadReviews reads what only reviews and approximate dates have, so that ordinary sales pay no memory for it.
func (l *lineTable) loadReviews(ctx context.Context, q store.Querier) error {
	l.stars, l.precision = map[int32]shop.Maybe[float64]{}, map[int32]shop.DatePrecision{}
	var line shop.Line
	return store.Each(ctx, q, []any{&line.ID, &line.Review, &line.Rating, &line.Precision}, func() error {
		i, _ := slices.BinarySearch(l.id, line.ID)
		if line.Review {
			l.stars[int32(i)] = line.Rating
		}
		if line.Precision != shop.ToTheDay {
			l.precision[int32(i)] = line.Precision
		}
		return nil
	}, "SELECT id, review, rating, date_precision FROM lines WHERE (review OR date_precision <> '') AND NOT ruled_copy")
}

// weekdayAt returns 0 for a line whose day is not known.
func (l *lineTable) weekdayAt(i int32) int {
	if l.precision[i] != shop.ToTheDay {
		return 0
	}
	return l.day[i].weekday()
}

// countReviews returns how many reviews are selected, and the mean stars of those that have any.
func (s *selection) countReviews() (reviews int, mean shop.Maybe[float64]) {
	var rated, hundredths int // a sum of whole numbers does not depend on the order of a map
	for i, stars := range s.stars {
		if s.marks[i]&(saleMark|commentMark) == 0 {
			continue
		}
		reviews++
		if stars.Valid {
			rated, hundredths = rated+1, hundredths+int(stars.V*100+0.5)
		}
	}
	if rated > 0 {
		mean = shop.Some(float64(hundredths) / float64(100*rated))
	}
	return reviews, mean
}
