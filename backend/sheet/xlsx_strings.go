package sheet

import (
	"bytes"
	"io"
	"iter"
	"regexp"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

const stringsPerPage = 1024

// sharedStrings is an arena of a workbook's texts. It grows by pages, so nothing is copied as it does.
type sharedStrings struct {
	pages  []stringPage
	long   map[int]string // by index: those past usualText, which would make a page huge
	excess int            // what the long ones have past usualText
}

type stringPage struct {
	text   string
	bounds []uint32 // string i is text[bounds[i]:bounds[i+1]]
}

func (s *sharedStrings) load(part io.Reader) error {
	x := newXMLStream(part)
	var text []byte
	bounds := []uint32{0}
	closePage := func() {
		s.pages = append(s.pages, stringPage{string(text), bounds})
		text, bounds = text[:0], make([]uint32, 1, stringsPerPage+1)
	}
	s.long = map[int]string{}
	for item := range writtenStrings(x) {
		item = unescapeText(item)
		if len(item) <= usualText {
			text = append(text, item...)
		} else if err := s.addLong(len(s.pages)*stringsPerPage+len(bounds)-1, item); err != nil {
			return err
		}
		bounds = append(bounds, uint32(len(text)))
		if len(bounds) > stringsPerPage {
			closePage()
		}
	}
	closePage()
	return x.finish()
}

// writtenStrings yields the text of each <si>, which is valid until the next.
func writtenStrings(x *xmlStream) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		const inTable = 1
		var rich []byte
		x.source.pause = []byte("</si>")
		x.child(0)
		for more := true; more; {
			if text, rest, isPlain := cutPlainString(x.untouched(inTable)); isPlain {
				x.skipTo(rest)
				more = yield(text)
			} else if more = x.child(inTable); more && x.is("si") {
				rich = appendRichText(rich[:0], x)
				more = yield(rich)
			}
		}
	}
}

func (s *sharedStrings) addLong(index int, text []byte) error {
	if len(text) > maxCell {
		return cellTooLong(0)
	}
	s.excess += len(text) - usualText
	if s.excess > maxBookText {
		return tooMuchText()
	}
	s.long[index] = string(text)
	return nil
}

func (s *sharedStrings) at(index int) (string, bool) {
	page, i := index/stringsPerPage, index%stringsPerPage
	if page >= len(s.pages) || i+1 >= len(s.pages[page].bounds) {
		return "", false
	}
	p := &s.pages[page]
	if p.bounds[i] == p.bounds[i+1] {
		return s.long[index], true
	}
	return p.text[p.bounds[i]:p.bounds[i+1]], true
}

// appendRichText appends the runs of the string just entered, leaving out its phonetic guides.
func appendRichText(text []byte, x *xmlStream) []byte {
	for item := x.depth; x.child(item); {
		switch {
		case x.is("t"):
			text = x.appendText(text)
		case x.is("r"):
			for x.child(item + 1) {
				if x.is("t") {
					text = x.appendText(text)
				}
			}
		}
	}
	return text
}

// Excel writes what XML cannot hold as _x000D_, in UTF-16, so one character may take two escapes.
var escapes = regexp.MustCompile(`(?:_x[0-9A-Fa-f]{4}_)+`)

// unescapeText returns valid UTF-8 with LF line breaks. It may overwrite text.
func unescapeText(text []byte) []byte {
	if bytes.Contains(text, []byte("_x")) {
		text = escapes.ReplaceAllFunc(text, func(run []byte) []byte {
			var units []uint16
			for ; len(run) > 0; run = run[len("_x000D_"):] {
				unit, _ := strconv.ParseUint(string(run[2:6]), 16, 16)
				units = append(units, uint16(unit))
			}
			return []byte(string(utf16.Decode(units)))
		})
	}
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	}
	return normalizeLineBreaks(text)
}
