package planner

import (
	"slices"

	"tanda/backend/shop"
)

// ZerosMayDiffer reports whether the file and the stored lines may write one id differently, as when Excel saves 007 as 7.
func ZerosMayDiffer(scan *FileScan, stored Lines) bool {
	return mayHaveLostZeros(scan.digests, stored) || mayHaveLostZeros(stored, scan.digests)
}

// Agreement is how well the ids of a file fit those of its source.
type Agreement struct {
	agreeing int // orders that both have, on the same date
	distinct int // the file's orders plus the source's
}

// AgreementOf compares the ids of a file with those of the stored lines.
func AgreementOf(scan *FileScan, stored Lines, period shop.Period) Agreement {
	Align(scan, stored)
	return Agreement{overlapOf(scan.digests, stored, period).agreeing, countOrders(scan.digests, period) + countOrders(stored, period)}
}

// BetterThan reports whether more orders agree and none were merged: a shop may have both 0123 and 123.
func (a Agreement) BetterThan(other Agreement) bool {
	return a.agreeing > other.agreeing && a.distinct == other.distinct
}

// mayHaveLostZeros reports whether one side has a padded number that the other lacks, and the other a bare one that the first lacks.
func mayHaveLostZeros(one, other []rowDigest) bool {
	if len(other) == 0 || !slices.ContainsFunc(one, func(s rowDigest) bool { return s.is(padded) }) {
		return false
	}
	var onlyPadded, onlyBare bool
	for ours, theirs := range sameKeys(one, other) {
		onlyPadded = onlyPadded || len(theirs) == 0 && ours[0].is(padded)
		onlyBare = onlyBare || len(ours) == 0 && theirs[0].is(numbered) && !theirs[0].is(padded)
	}
	return onlyPadded && onlyBare
}

func countOrders(all []rowDigest, period shop.Period) (count int) {
	for range orders(all, nil, period) {
		count++
	}
	return count
}
