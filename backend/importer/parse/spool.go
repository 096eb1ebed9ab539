package parse

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	spoolLimit = 32 << 20 // some 250,000 rows
	spoolPage  = 256 << 10
)

// Spool keeps the rows that the scan read, so that the writer need not read the file again. Packed
// as bytes they take a third of the room, and cost the garbage collector nothing. Past its limit it keeps none.
type Spool struct {
	pages  []string
	open   []byte // the page being filled
	size   int
	sheets []*Sheet
	full   bool
}

func (r *Row) texts() [11]*string {
	return [...]*string{
		&r.Number, &r.Date, &r.Time, &r.Branch, &r.Channel, &r.Product, &r.Customer, &r.Comment, (*string)(&r.Fault), &r.Cell, (*string)(&r.Precision),
	}
}

func (r *Row) flags() [8]*bool {
	return [...]*bool{&r.Quantity.Valid, &r.Amount.Valid, &r.Rating.Valid, &r.Cancelled, &r.Redacted, &r.Erased, &r.Review, &r.Message}
}

// Record passes rows through, and keeps each.
func (s *Spool) Record(rows Rows) Rows {
	return func(yield func(*Row, error) bool) {
		for r, err := range rows {
			if err == nil {
				s.add(r)
			}
			if !yield(r, err) {
				return
			}
		}
	}
}

// Overflowed reports whether there were too many rows, so that none was kept.
func (s *Spool) Overflowed() bool { return s.full }

func (s *Spool) add(r *Row) {
	if s.full {
		return
	}
	if len(s.sheets) == 0 || s.sheets[len(s.sheets)-1] != r.Sheet {
		s.sheets = append(s.sheets, r.Sheet)
	}
	var flags uint64
	for i, flag := range r.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	for _, number := range [...]uint64{
		flags, uint64(len(s.sheets) - 1), uint64(r.RowNumber), uint64(r.Amount.V), packFloat(r.Quantity.V), packFloat(r.Rating.V),
	} {
		s.open = binary.AppendUvarint(s.open, number)
	}
	for _, text := range r.texts() {
		s.open = append(binary.AppendUvarint(s.open, uint64(len(*text))), *text...)
	}
	if len(s.open) >= spoolPage {
		s.pages, s.size, s.open = append(s.pages, string(s.open)), s.size+len(s.open), s.open[:0]
	}
	if s.size > spoolLimit {
		*s = Spool{full: true}
	}
}

// Drain yields the rows, once, and lets go of each page that it has passed. The row is reused.
func (s *Spool) Drain() Rows {
	return func(yield func(*Row, error) bool) {
		var r Row
		s.pages = append(s.pages, string(s.open))
		for p, page := range s.pages {
			s.pages[p] = ""
			for rest := packed(page); rest != ""; r.Position++ {
				flags := rest.number()
				for i, flag := range r.flags() {
					*flag = flags&(1<<i) != 0
				}
				r.Sheet, r.RowNumber, r.Amount.V = s.sheets[rest.number()], int(rest.number()), int64(rest.number())
				r.Quantity.V, r.Rating.V = rest.float(), rest.float()
				for _, text := range r.texts() {
					*text = rest.cut(int(rest.number()))
				}
				if !yield(&r, nil) {
					return
				}
			}
		}
	}
}

// packed is what is left to read of a page.
type packed string

// number reads what binary.AppendUvarint wrote.
func (p *packed) number() (number uint64) {
	for shift := 0; ; shift += 7 {
		next := p.cut(1)[0]
		number |= uint64(next&0x7f) << shift
		if next < 0x80 {
			return number
		}
	}
}

// packFloat reverses the bytes, so that a round figure is a small number.
func packFloat(f float64) uint64 { return bits.ReverseBytes64(math.Float64bits(f)) }

func (p *packed) float() float64 { return math.Float64frombits(bits.ReverseBytes64(p.number())) }

func (p *packed) cut(size int) string {
	front := (*p)[:size]
	*p = (*p)[size:]
	return string(front)
}
