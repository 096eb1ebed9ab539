package sheet

import (
	"bytes"
	"io"

	"github.com/orisano/gosax"
)

// xmlStream walks the elements of a large part. Unlike gosax alone, it insists that each is closed.
// After a failure it finds no more elements, so callers check err once.
type xmlStream struct {
	events *gosax.Reader
	source xmlSource

	start, end int64 // where the last event stands in what gosax was given

	depth      int
	name       []byte // of the element just entered, without its prefix; valid until the next move
	attributes []byte // likewise
	err        error
}

func newXMLStream(part io.Reader) *xmlStream {
	x := &xmlStream{source: xmlSource{part: part, buffer: make([]byte, streamBufferSize)}}
	x.events = gosax.NewReaderSize(x, streamBufferSize)
	x.events.EmitSelfClosingTag = true
	return x
}

func (x *xmlStream) fail(err error) {
	if x.err == nil {
		x.err = err
	}
}

func (x *xmlStream) next() gosax.Event {
	event, err := x.events.Event()
	switch kind := event.Type(); {
	case kind == gosax.EventStart:
		x.depth++
	case kind == gosax.EventEnd:
		x.depth--
	case err != nil, kind == gosax.EventEOF:
		x.fail(errMalformed)
	}
	if event.Type() != gosax.EventEnd || bytes.HasPrefix(event.Bytes, []byte("</")) { // <a/> comes twice
		x.start, x.end = x.end, x.end+int64(len(event.Bytes))
	}
	x.source.unused = 0
	return event
}

// child enters the next child of the element at that depth, or reports that the element has closed.
// The document is at depth 0.
func (x *xmlStream) child(parent int) bool {
	for x.err == nil && x.depth >= parent {
		if event := x.next(); event.Type() == gosax.EventStart && x.depth == parent+1 {
			x.name, x.attributes = splitTag(event.Bytes)
			return x.err == nil
		}
	}
	return false
}

// each visits the children with that name of the element just entered, and leaves it.
func (x *xmlStream) each(name string, visit func()) {
	for parent := x.depth; x.child(parent); {
		if x.is(name) {
			visit()
		}
	}
}

// leave skips the rest of the element just entered.
func (x *xmlStream) leave() {
	for element := x.depth; x.err == nil && x.depth >= element; {
		x.next()
	}
}

func (x *xmlStream) is(name string) bool { return string(x.name) == name }

// appendText appends the text of the element just entered, and leaves it.
func (x *xmlStream) appendText(text []byte) []byte {
	for element := x.depth; x.err == nil && x.depth >= element; {
		text = x.appendCharacters(text, x.next())
		if len(text) > maxLookahead {
			x.fail(cellTooLong(0))
		}
	}
	return text
}

// appendCharacters appends an event's text, if it has any.
func (x *xmlStream) appendCharacters(text []byte, event gosax.Event) []byte {
	switch event.Type() {
	case gosax.EventText:
		return x.appendUnescaped(text, event.Bytes)
	case gosax.EventCData:
		return append(text, bytes.TrimSuffix(bytes.TrimPrefix(event.Bytes, []byte("<![CDATA[")), []byte("]]>"))...)
	default:
		return text
	}
}

func (x *xmlStream) appendUnescaped(text, escaped []byte) []byte {
	plain, err := gosax.Unescape(append(text, escaped...)[len(text):]) // it works in place, so on the copy
	if err != nil {
		x.fail(errMalformed)
	}
	return append(text, plain...)
}

// finish reads what follows the root, since a zip's checksum comes last.
func (x *xmlStream) finish() error {
	if x.err == nil {
		_, x.err = io.Copy(io.Discard, x.source.part)
	}
	return x.err
}
