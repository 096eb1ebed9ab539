package importer

import (
	"context"
	"slices"

	"tanda/backend/shop"
)

// reconcileZeros notices that Excel has saved the order 007 as 7. The two are one order only if ignoring
// the zeros makes more orders agree on their dates, and merges none: a shop may have both 0123 and 123.
func (s *study) reconcileZeros(ctx context.Context) error {
	rows, lines := s.census.sightings, s.source.lines
	if !mayHaveLostZeros(rows, lines) && !mayHaveLostZeros(lines, rows) {
		return nil
	}
	agreeing, distinct := s.compareNumbers()
	s.reading.Unpadded = true
	if err := s.count(ctx); err != nil {
		return err
	}
	if nowAgreeing, nowDistinct := s.compareNumbers(); nowAgreeing > agreeing && nowDistinct == distinct {
		return nil
	}
	s.reading.Unpadded = false
	return s.count(ctx)
}

// mayHaveLostZeros reports whether one side has a padded number that the other lacks, and the other a bare one that the first lacks.
func mayHaveLostZeros(one, other []sighting) bool {
	if len(other) == 0 || !slices.ContainsFunc(one, func(s sighting) bool { return s.is(padded) }) {
		return false
	}
	var onlyPadded, onlyBare bool
	for ours, theirs := range orders(one, other, shop.Never) {
		onlyPadded = onlyPadded || len(theirs) == 0 && ours[0].is(padded)
		onlyBare = onlyBare || len(ours) == 0 && theirs[0].is(numbered) && !theirs[0].is(padded)
	}
	return onlyPadded && onlyBare
}

// compareNumbers counts the orders that the file and its source agree on, and the orders that each has.
func (s *study) compareNumbers() (agreeing, distinct int) {
	rows, lines, period := s.census.sightings, s.source.lines, s.source.memory.Period
	return overlapOf(rows, lines, period).agreeing, countOrders(rows, period) + countOrders(lines, period)
}

func countOrders(all []sighting, period shop.Period) (count int) {
	for range orders(all, nil, period) {
		count++
	}
	return count
}
