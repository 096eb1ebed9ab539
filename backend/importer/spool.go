package importer

import (
	"encoding/binary"
	"iter"
	"math"
)

const (
	spoolLimit = 32 << 20 // some 250,000 rows
	spoolPage  = 256 << 10
)

// spool keeps the rows that the study read, so that the job need not read the file again. Packed
// as bytes they take a third of the room, and cost the garbage collector nothing. Past its limit it keeps none.
type spool struct {
	pages  []string
	open   []byte // the page being filled
	size   int
	sheets []*sheetInfo
	full   bool
}

func (r *row) texts() [9]*string {
	return [...]*string{&r.Number, &r.Date, &r.Time, &r.Channel, &r.Product, &r.Customer, &r.Comment, (*string)(&r.fault), &r.cell}
}

func (r *row) flags() [6]*bool {
	return [...]*bool{&r.Quantity.Valid, &r.Amount.Valid, &r.Rating.Valid, &r.Cancelled, &r.redacted, &r.erased}
}

func (s *spool) add(r *row) {
	if s.full {
		return
	}
	if len(s.sheets) == 0 || s.sheets[len(s.sheets)-1] != r.sheet {
		s.sheets = append(s.sheets, r.sheet)
	}
	var flags uint64
	for i, flag := range r.flags() {
		if *flag {
			flags |= 1 << i
		}
	}
	for _, number := range [...]uint64{
		flags, uint64(len(s.sheets) - 1), uint64(r.number), uint64(r.Amount.V), math.Float64bits(r.Quantity.V), math.Float64bits(r.Rating.V),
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
		*s = spool{full: true}
	}
}

// drain yields the rows, once, and lets go of each page that it has passed. The row is reused.
func (s *spool) drain() iter.Seq2[*row, error] {
	return func(yield func(*row, error) bool) {
		var r row
		s.pages = append(s.pages, string(s.open))
		for p, page := range s.pages {
			s.pages[p] = ""
			for rest := packed(page); rest != ""; r.position++ {
				flags := rest.number()
				for i, flag := range r.flags() {
					*flag = flags&(1<<i) != 0
				}
				r.sheet, r.number, r.Amount.V = s.sheets[rest.number()], int(rest.number()), int64(rest.number())
				r.Quantity.V, r.Rating.V = math.Float64frombits(rest.number()), math.Float64frombits(rest.number())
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

func (p *packed) number() uint64 {
	number, size := binary.Uvarint([]byte((*p)[:min(len(*p), binary.MaxVarintLen64)]))
	p.cut(size)
	return number
}

func (p *packed) cut(size int) string {
	front := (*p)[:size]
	*p = (*p)[size:]
	return string(front)
}
