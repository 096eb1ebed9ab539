package importer

import (
	"cmp"
	"context"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// census is what one reading of the whole file finds. It also proves that the file can be read to its end.
type census struct {
	sightings   []sighting // sorted
	rows        int
	first, last columns.Day
	stated      shop.Maybe[int64]
	evidence    columns.Evidence
	spool       spool
}

func takeCensus(ctx context.Context, rows stream) (*census, error) {
	c, lens := &census{}, rows.reading.lens()
	totals := map[*sheetInfo][]int64{}
	var (
		seen     pile
		previous sighting
	)
	for r, err := range rows.from(ctx, 0) {
		if err != nil {
			return nil, err
		}
		c.rows++
		c.spool.add(r)
		if r.fault == shop.TotalsRow && r.Amount.Valid {
			totals[r.sheet] = append(totals[r.sheet], r.Amount.V)
		}
		if r.fault != "" && r.outcome() == shop.Skipped {
			continue
		}
		s := lens.sight(&r.Values, hashText(r.Comment))
		s.at, s.sheet = uint32(r.position), uint16(r.sheet.index)
		s.mark(rejected, r.fault != "")
		s.mark(erased, r.erased)
		if s.day == 0 && s.key == previous.key { // a further line, dated only by its order's first
			s.day, s.clock = previous.day, previous.clock
		}
		if s.day != 0 {
			c.first, c.last = min(cmp.Or(c.first, s.day), s.day), max(c.last, s.day)
		}
		seen.add(s)
		previous = s
	}
	c.sightings = seen.sorted()
	for _, amounts := range totals {
		c.stated = shop.Some(c.stated.V + grandTotal(amounts))
	}
	c.evidence = rows.evidence
	return c, nil
}

// grandTotal is the last of a sheet's totals if it sums up the others, and otherwise their sum.
func grandTotal(totals []int64) int64 {
	var others int64
	last := totals[len(totals)-1]
	for _, total := range totals[:len(totals)-1] {
		others += total
	}
	if others == last {
		return last
	}
	return others + last
}

// covers reports whether a day lies within the file's dates. A file with no dates covers the undated.
func (c *census) covers(day columns.Day) bool { return c.first <= day && day <= c.last }
