package planner

import (
	"hash/maphash"
	"strings"

	"tanda/backend/columns"
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// rowDigest is a row of the file or a stored line, reduced to what matching needs, so that millions fit in memory.
// Its hashes have 64 bits and a new seed in each process, and are never stored.
type rowDigest struct {
	key     uint64 // of the order's number, or of the identifying values of a row that has none
	values  uint64 // of all the file's fields but the branch and the time of day
	amount  int64
	product uint32
	named   branchCode // the branch that it names
	branch  branchCode // the one that it is matched in; see Align
	day     columns.Day
	clock   columns.Clock
	ref     uint32 // a row's position, or a line's id
	order   uint32 // of a line
	sheet   uint16 // of a row
	traits  traits
}

// A review with no id has its product in its key, so that field is free to hold its author and, in these bits, its stars.
const starBits = 0xff

func (s *rowDigest) author() uint32 { return s.product &^ starBits }
func (s *rowDigest) stars() uint32  { return s.product & starBits }

// margin is how many days its date may be off.
func (s *rowDigest) margin() int {
	for trait, precision := range precisions {
		if s.is(trait) {
			return precision.Margin()
		}
	}
	return 0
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
	relative   // a row whose sheet says how long ago
	wordy      // a row whose comment is too long for two people to write alike
	review
	toTheWeek
	toTheMonth
	toTheYear
)

var precisions = map[traits]shop.DatePrecision{toTheWeek: shop.ToTheWeek, toTheMonth: shop.ToTheMonth, toTheYear: shop.ToTheYear}

func (s *rowDigest) is(t traits) bool { return s.traits&t != 0 }

func (s *rowDigest) mark(t traits, holds bool) {
	if holds {
		s.traits |= t
	}
}

var seed = maphash.MakeSeed()

// HashText hashes a comment or a name, for comparing within this process.
func HashText(text string) uint64 { return maphash.String(seed, text) }

// digester digests rows and stored lines in the same way, using only the fields that the file has.
type digester struct {
	fields, identity  parse.FieldSet
	unpadded, reviews bool
	branches          branchCodes
}

func newDigester(r parse.Reading) digester {
	return digester{parse.SetOf(r.Fields()), parse.SetOf(r.Identity), r.Unpadded, r.Kind() == shop.KindReviews, branchCodes{}}
}

// digest is given the comment as a hash, because stored lines are loaded without their comments.
func (d digester) digest(all *shop.Values, comment uint64) rowDigest {
	values := d.fields.Overlay(shop.Values{}, *all)
	bare := strings.TrimLeft(values.Number, "0")
	isPadded := bare != values.Number && bare != ""
	if isPadded && d.unpadded {
		values.Number = bare
	}
	branch := d.branches.of(all.Branch)
	s := rowDigest{
		values:  hashValues(d.fields, values, comment),
		amount:  values.Amount.V,
		product: uint32(HashText(values.Product)),
		named:   branch,
		branch:  branch,
		day:     columns.ParseDay(values.Date),
		clock:   columns.ParseClock(values.Time),
	}
	s.mark(numbered, values.Number != "")
	s.mark(padded, isPadded)
	s.mark(priced, values.Amount.Valid)
	s.mark(refund, values.IsRefund())
	s.mark(cancelled, values.Cancelled)
	s.mark(review, values.Review)
	s.mark(toTheWeek, values.Precision == shop.ToTheWeek)
	s.mark(toTheMonth, values.Precision == shop.ToTheMonth)
	s.mark(toTheYear, values.Precision == shop.ToTheYear)
	values.Review = false // she may have said that these same rows are of the other kind
	switch {
	case s.is(numbered):
		s.key = HashText(values.Number)
	case d.reviews && (all.Review || !all.Amount.Valid && all.Number == ""): // a stored sale is not taken for a review of its day
		s.product = uint32(values.Rating.V*10) & starBits
		if values.Customer != "" {
			s.product |= uint32(HashText(values.Customer)) &^ starBits
		}
		values.Date, values.Precision, values.Customer = "", "", ""
		fallthrough
	default:
		s.key = hashValues(d.identity, d.identity.Overlay(shop.Values{}, values), comment)
	}
	return s
}

func hashValues(fields parse.FieldSet, values shop.Values, comment uint64) uint64 {
	values.Branch, values.Time, values.Comment = "", "", ""
	if !fields.Comment {
		comment = 0
	}
	return maphash.Comparable(seed, values) ^ comment
}
