package sheet

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// textReader reads a file as UTF-8, not always valid, with LF line breaks.
type textReader struct {
	file    Content
	decoded io.Reader
	afterCR bool
}

func newTextReader(content Content, encodingName string) *textReader {
	known, _ := htmlindex.Get(encodingName) // one of Encodings
	if known == unicode.UTF8 {
		known = encoding.Nop // validating here would double the time of a pass
	}
	decoder := unicode.BOMOverride(known.NewDecoder())
	file := fromStart(content)
	return &textReader{file: file, decoded: transform.NewReader(bufio.NewReaderSize(file, streamBufferSize), decoder)}
}

// Read fills p if it can, so that a long record is not parsed anew for every few bytes of it.
func (r *textReader) Read(p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var read int
		read, err = r.decoded.Read(p[n:])
		if read == 0 {
			continue
		}
		fresh := p[n : n+read]
		if r.afterCR && fresh[0] == '\n' {
			fresh = slices.Delete(fresh, 0, 1)
		}
		r.afterCR = bytes.HasSuffix(fresh, []byte("\r"))
		n += len(normalizeLineBreaks(fresh))
	}
	if position, _ := r.file.Seek(0, io.SeekCurrent); err == io.EOF && position < r.file.Size() {
		err = io.ErrUnexpectedEOF // the file has shrunk
	}
	return n, err
}

// normalizeLineBreaks turns CRLF and CR into LF, in place.
func normalizeLineBreaks(text []byte) []byte {
	end := bytes.IndexByte(text, '\r')
	if end < 0 {
		return text
	}
	for rest, more := text[end+1:], true; more; {
		var line []byte
		line, rest, more = bytes.Cut(bytes.TrimPrefix(rest, []byte("\n")), []byte("\r"))
		text[end] = '\n'
		end += 1 + copy(text[end+1:], line)
	}
	return text[:end]
}
