package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tanda/backend/shop"
)

// Encodings are the names that Options.Encoding takes. The one that Excel for Mac wrote is "macintosh".
var Encodings = []string{"utf-8", "utf-16le", "utf-16be", "windows-1252", "macintosh"}

// chooseEncoding returns one of Encodings: the one asked for, if any.
func chooseEncoding(content Content, asked string) (string, error) {
	if asked == "" {
		return detectEncoding(content)
	}
	if name := standardName(asked); slices.Contains(Encodings, name) {
		return name, nil
	}
	return "", shop.Fail(shop.Usage, "sheet.unknown_encoding", shop.Facts{"Known": strings.Join(Encodings, ", ")})
}

// standardName resolves an alias such as "latin1". It returns "" for an unknown name.
func standardName(alias string) string {
	known, err := htmlindex.Get(alias)
	if err != nil {
		return ""
	}
	name, _ := htmlindex.Name(known)
	return name
}

func detectEncoding(content Content) (string, error) {
	valid, err := io.Copy(io.Discard, transform.NewReader(bufio.NewReaderSize(fromStart(content), streamBufferSize), encoding.UTF8Validator))
	if !errors.Is(err, encoding.ErrInvalidUTF8) {
		return "utf-8", err
	}
	// chardet is slow, so it is shown only the stretch around the first byte that is not UTF-8.
	sample, err := io.ReadAll(io.NewSectionReader(content, max(valid-streamBufferSize/2, 0), streamBufferSize))
	if err != nil {
		return "", err
	}
	if best, err := chardet.NewTextDetector().DetectBest(sample); err == nil {
		if name := standardName(best.Charset); strings.HasPrefix(name, "utf-") && best.Confidence > 50 {
			return name, nil
		}
	}
	return "windows-1252", nil
}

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
		if read, err = r.decoded.Read(p[n:]); read == 0 {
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
