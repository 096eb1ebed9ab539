package columns

import (
	"cmp"
	"slices"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

const (
	fewestRepeated = 3   // fewer rows than this may be alike by chance
	nearlyAll      = 0.9 // of a tab's rows
	manyRepeated   = 0.4
)

// comparedFields are those that a row keeps when it is copied to another tab. A copy in which one differs has something to add.
var comparedFields = []shop.Field{
	shop.FieldID, shop.FieldDate, shop.FieldTime, shop.FieldChannel, shop.FieldProduct, shop.FieldQuantity, shop.FieldTotal,
	shop.FieldBranch, shop.FieldComment, shop.FieldStatus, shop.FieldRating,
}

// leaveOutCopies leaves out the tabs whose rows the others hold. The poorest and smallest go first, so that one of each row stays.
func leaveOutCopies(all []*tab) {
	tabs := slices.DeleteFunc(slices.Clone(all), func(t *tab) bool { return !t.taken || !t.layout.Has(shop.FieldTotal) })
	fields := slices.DeleteFunc(slices.Clone(comparedFields), func(field shop.Field) bool {
		return slices.ContainsFunc(tabs, func(t *tab) bool { return !t.layout.Has(field) })
	})
	if len(tabs) < 2 || !worthComparing(tabs, fields) {
		return
	}
	digests, held := map[*tab][]uint64{}, map[uint64]int{}
	for _, t := range tabs {
		digests[t] = t.allDigests(fields)
		countDigests(held, digests[t], 1)
	}
	slices.Reverse(tabs)
	slices.SortStableFunc(tabs, func(a, b *tab) int {
		return cmp.Or(len(a.layout.Columns)-len(b.layout.Columns), len(digests[a])-len(digests[b]))
	})
	for _, t := range tabs {
		countDigests(held, digests[t], -1)
		t.judgeRepeats(digests[t], held, fields)
		if t.taken {
			countDigests(held, digests[t], 1)
		}
	}
}

// judgeRepeats compares a tab's rows with those that the other tabs hold.
func (t *tab) judgeRepeats(own []uint64, held map[uint64]int, fields []shop.Field) {
	dated := slices.Contains(fields, shop.FieldDate)
	if t.picked || len(own) == 0 || !dated && (t.periodNamed() != noPeriod || len(own) < fewestRepeated) {
		return // with no dates, one day's sales look like another's
	}
	seen, repeated, exact := map[uint64]int{}, 0, 0
	for _, digest := range own {
		if seen[digest]++; seen[digest] <= held[digest] {
			repeated++
		}
	}
	for digest, count := range seen {
		if count == held[digest] {
			exact += count
		}
	}
	// Two busy branches sell the same things on the same days, but not equally often.
	part, telling := float64(repeated)/float64(len(own)), float64(exact) >= nearlyAll*float64(repeated)
	switch {
	case part == 1 && telling && dated && repeated >= fewestRepeated:
		t.taken, t.doubt = false, ""
	case slices.Contains(fields, shop.FieldID): // its copies are known by their numbers, and set aside one by one
	case part >= nearlyAll:
		t.taken, t.doubt = !telling || repeated < fewestRepeated, "rival_tables.repeats"
	case part >= manyRepeated && telling && dated && repeated >= fewestRepeated:
		t.doubt = "rival_tables.repeats"
	}
}

// worthComparing spares a pass over long tabs, unless their samples leave room for a copy.
func worthComparing(tabs []*tab, fields []shop.Field) bool {
	long := slices.DeleteFunc(slices.Clone(tabs), func(t *tab) bool { return !t.goesOn })
	return len(long) == 0 || slices.ContainsFunc(long, func(t *tab) bool { return t.mayHoldAnother(tabs, fields) })
}

// mayHoldAnother reports whether some tab has the same rows on the days that both samples show.
// If they show none, it goes by their names: a year may hold a month, but a month holds no other.
func (t *tab) mayHoldAnother(tabs []*tab, fields []shop.Field) bool {
	days, held := t.days(), map[uint64]int{}
	countDigests(held, t.digestsOf(t.Sample, fields), 1)
	return slices.ContainsFunc(tabs, func(other *tab) bool {
		if other == t {
			return false
		}
		sameDays := other.digestsOf(slices.DeleteFunc(slices.Clone(other.Sample), func(row sheet.Row) bool {
			return !days[dayText(cellAt(row, other.layout.Column(shop.FieldDate)))]
		}), fields)
		if len(sameDays) == 0 {
			return t.periodNamed() == noPeriod || t.periodNamed() < other.periodNamed()
		}
		shown := len(sameDays)
		return 2*len(slices.DeleteFunc(sameDays, func(digest uint64) bool { return held[digest] == 0 })) >= shown
	})
}

func countDigests(counts map[uint64]int, digests []uint64, step int) {
	for _, digest := range digests {
		counts[digest] += step
	}
}
