package importer

import (
	"cmp"
	"hash/maphash"
	"iter"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/shop"
)

// sighting is a row of the file or a stored line, boiled down to what matching needs, so that millions fit in memory.
// Its hashes have 64 bits and a new seed in each process, and are never stored.
type sighting struct {
	key     uint64 // of the order's number, or of the identifying values of a row that has none
	values  uint64 // of all the file's fields but the time of day
	amount  int64
	product uint32
	day     columns.Day
	clock   columns.Clock
	at      uint32 // a row's position, or a line's id
	order   uint32 // of a line
	sheet   uint16 // of a row
	traits  traits
}

type traits uint16

const (
	numbered traits = 1 << iota
	priced
	refund
	cancelled
	padded     // its number has leading zeros
	rejected   // a row that could not be read, but may still name its order
	erased     // a row of an erased customer
	restored   // a line that the owner made of a copy
	ruledCopy  // a line that the owner declared a copy
	wholeOrder // a line whose amount is its order's
)

func (s *sighting) is(t traits) bool { return s.traits&t != 0 }

func (s *sighting) mark(t traits, holds bool) {
	if holds {
		s.traits |= t
	}
}

var seed = maphash.MakeSeed()

func hashText(text string) uint64 { return maphash.String(seed, text) }

// lens sees rows and stored lines alike: through the fields that the file has.
type lens struct {
	fields, identity fieldSet
	unpadded         bool
}

func (r reading) lens() lens { return lens{setOfList(r.fields()), setOfList(r.Identity), r.Unpadded} }

// sight takes the hash of the comment apart from the values, since a stored line has only that at hand.
func (l lens) sight(all *shop.Values, comment uint64) sighting {
	values := l.fields.overlay(shop.Values{}, *all)
	bare := strings.TrimLeft(values.Number, "0")
	isPadded := bare != values.Number && bare != ""
	if isPadded && l.unpadded {
		values.Number = bare
	}
	s := sighting{
		values:  l.fields.hash(values, comment),
		amount:  values.Amount.V,
		product: uint32(hashText(values.Product)),
		day:     columns.ParseDay(values.Date),
		clock:   columns.ParseClock(values.Time),
	}
	s.mark(numbered, values.Number != "")
	s.mark(padded, isPadded)
	s.mark(priced, values.Amount.Valid)
	s.mark(refund, values.IsRefund())
	s.mark(cancelled, values.Cancelled)
	if s.is(numbered) {
		s.key = hashText(values.Number)
	} else {
		s.key = l.identity.hash(l.identity.overlay(shop.Values{}, values), comment)
	}
	return s
}

func (f fieldSet) hash(values shop.Values, comment uint64) uint64 {
	values.Time, values.Comment = "", ""
	if !f.comment {
		comment = 0
	}
	return maphash.Comparable(seed, values) ^ comment
}

// compareOrders is zero for two sightings of one order.
func compareOrders(a, b *sighting, period shop.Period) int {
	if a.key != b.key {
		return cmp.Compare(a.key, b.key)
	}
	return cmp.Compare(a.day.In(period), b.day.In(period))
}

// cutOrder takes the sightings of one order off the front of a sorted list.
func cutOrder(all []sighting, of *sighting, period shop.Period) (order, rest []sighting) {
	size := 0
	for size < len(all) && compareOrders(&all[size], of, period) == 0 {
		size++
	}
	return all[:size], all[size:]
}

// orders walks two sorted lists together, and yields each order's rows and lines. Either may be empty.
func orders(rows, lines []sighting, period shop.Period) iter.Seq2[[]sighting, []sighting] {
	return func(yield func(rows, lines []sighting) bool) {
		for len(rows)+len(lines) > 0 {
			var next *sighting
			if len(lines) == 0 || len(rows) > 0 && compareOrders(&rows[0], &lines[0], period) <= 0 {
				next = &rows[0]
			} else {
				next = &lines[0]
			}
			var itsRows, itsLines []sighting
			itsRows, rows = cutOrder(rows, next, period)
			itsLines, lines = cutOrder(lines, next, period)
			if !yield(itsRows, itsLines) {
				return
			}
		}
	}
}

// sales yields the sightings that tell of an order's own date, products and amounts.
func sales(order []sighting) iter.Seq[*sighting] {
	return func(yield func(*sighting) bool) {
		for i := range order {
			if s := &order[i]; s.is(numbered) && !s.is(refund|rejected) && !yield(s) {
				return
			}
		}
	}
}
