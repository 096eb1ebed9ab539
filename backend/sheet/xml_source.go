package sheet

import (
	"bytes"
	"io"
)

// xmlSource feeds gosax. It stops after each pause, so that what follows can be taken without gosax.
type xmlSource struct {
	part   io.Reader
	pause  []byte // a closing tag, or nil
	buffer []byte
	ahead  []byte // read from the part, and not yet given or taken
	given  int64  // to gosax, in all
	unused int    // bytes given since the last event
}

// Read feeds gosax, which would buffer a token of any length.
func (x *xmlStream) Read(p []byte) (n int, err error) {
	s := &x.source
	if s.unused > maxLookahead {
		x.fail(cellTooLong(0))
		return 0, x.err
	}
	if len(s.ahead) == 0 {
		n, err = s.part.Read(s.buffer)
		s.ahead = s.buffer[:n]
	}
	if err != nil && err != io.EOF {
		x.fail(err)
	}
	next := s.ahead
	if at := bytes.Index(next, s.pause); at >= 0 && s.pause != nil {
		next = next[:at+len(s.pause)]
	}
	n = copy(p, next)
	s.ahead, s.given, s.unused = s.ahead[n:], s.given+int64(n), s.unused+n
	if len(s.ahead) > 0 {
		return n, nil // the part repeats its EOF
	}
	return n, err
}

// untouched returns bytes that come next, if the stream stands between two children
// of the element at that depth and gosax holds none of them. They may end anywhere.
func (x *xmlStream) untouched(parent int) []byte {
	if x.err != nil || x.depth != parent || x.source.given != x.end {
		return nil
	}
	return x.source.ahead
}

// skipTo moves past whole elements, to the rest of what untouched returned.
func (x *xmlStream) skipTo(rest []byte) { x.source.ahead = rest }
