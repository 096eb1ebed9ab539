package sheet

import (
	"encoding/binary"
	"unicode/utf16"
)

// The types of record that matter here, named as in [MS-XLS] 2.3.
const (
	recFormula       = 0x0006
	recEOF           = 0x000A
	recDate1904      = 0x0022
	recFilePass      = 0x002F
	recContinue      = 0x003C
	recWsBool        = 0x0081
	recBoundSheet    = 0x0085
	recSxView        = 0x00B0
	recMulRK         = 0x00BD
	recRString       = 0x00D6
	recXF            = 0x00E0
	recMergeCells    = 0x00E5
	recSST           = 0x00FC
	recLabelSST      = 0x00FD
	recNumber        = 0x0203
	recLabel         = 0x0204
	recBoolErr       = 0x0205
	recString        = 0x0207
	recArray         = 0x0221
	recTable         = 0x0236
	recRK            = 0x027E
	recFormat        = 0x041E
	recSharedFormula = 0x04BC
	recBOF           = 0x0809
)

// The flags that stand before a string's characters.
const (
	wideString     = 0x01
	phoneticString = 0x04
	richString     = 0x08
)

// biffReader walks the records of an .xls, and reads a record's fields on through its CONTINUE records.
// Once it has failed it reads zeros, so err needs checking only after a record's last field.
type biffReader struct {
	kind  uint16
	body  []byte // what is left of the current record
	rest  []byte // the records after it
	err   error
	units []uint16 // of the string being read
}

// next moves to the next record. Every run of records ends in an EOF, so to find none is a failure.
func (r *biffReader) next() bool {
	if r.err != nil || len(r.rest) < 4 {
		return r.fail()
	}
	end := 4 + int(binary.LittleEndian.Uint16(r.rest[2:]))
	if end > len(r.rest) {
		return r.fail()
	}
	r.kind, r.body, r.rest = binary.LittleEndian.Uint16(r.rest), r.rest[4:end], r.rest[end:]
	return true
}

func (r *biffReader) fail() bool {
	r.body, r.rest, r.err = nil, nil, errMalformed
	return false
}

// more reports whether the record has bytes left, moving into its CONTINUE if they are there.
func (r *biffReader) more() bool {
	for len(r.body) == 0 && len(r.rest) >= 2 && binary.LittleEndian.Uint16(r.rest) == recContinue {
		r.next()
	}
	return len(r.body) > 0
}

// field reads an unsigned number of up to 8 bytes.
func (r *biffReader) field(size int) (n uint64) {
	for i := range size {
		if len(r.body) == 0 && !r.more() {
			r.fail()
			return 0
		}
		n |= uint64(r.body[0]) << (8 * i)
		r.body = r.body[1:]
	}
	return n
}

func (r *biffReader) word() int { return int(r.field(2)) }

func (r *biffReader) skip(size uint64) {
	for size > 0 && r.more() {
		step := min(size, uint64(len(r.body)))
		r.body, size = r.body[step:], size-step
	}
	if size > 0 {
		r.fail()
	}
}

// text reads a string of so many UTF-16 units, leaving out its formatting and its phonetic guide.
func (r *biffReader) text(length int) string {
	if length == 0 && !r.more() { // some writers give an empty string no flags
		return ""
	}
	flags := r.field(1)
	var trailer uint64
	if flags&richString != 0 {
		trailer += 4 * r.field(2)
	}
	if flags&phoneticString != 0 {
		trailer += r.field(4)
	}
	r.units = r.units[:0]
	for len(r.units) < length && r.err == nil {
		if len(r.body) == 0 { // each CONTINUE states the width anew
			flags = r.field(1)
			continue
		}
		r.units = append(r.units, uint16(r.field(1+int(flags&wideString))))
	}
	r.skip(trailer)
	return string(normalizeLineBreaks([]byte(string(utf16.Decode(r.units)))))
}
