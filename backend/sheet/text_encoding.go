package sheet

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"

	"tanda/backend/shop"
)

// Encodings are the names that Options.Encoding takes. The one that Excel for Mac wrote is "macintosh".
var Encodings = []string{"utf-8", "utf-16le", "utf-16be", "windows-1252", "macintosh"}

// byteOrderMarks names encodings by the first two bytes of their marks.
var byteOrderMarks = map[string]string{"\xef\xbb": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"}

// chooseEncoding returns one of Encodings: the one asked for, if any. An alias such as "latin1" is accepted.
func chooseEncoding(content Content, asked string) (string, error) {
	if asked == "" {
		return detectEncoding(content)
	}
	known, _ := htmlindex.Get(asked)
	if name, _ := htmlindex.Name(known); slices.Contains(Encodings, name) {
		return name, nil
	}
	return "", shop.Fail(shop.Usage, "sheet.unknown_encoding", shop.Facts{"Known": strings.Join(Encodings, ", ")})
}

// detectEncoding validates the whole file, since its first accent may be in its last row.
func detectEncoding(content Content) (string, error) {
	file := bufio.NewReaderSize(fromStart(content), streamBufferSize)
	start, _ := file.Peek(2)
	unlessValid := cmp.Or(byteOrderMarks[string(start)], "windows-1252")
	_, err := io.Copy(io.Discard, transform.NewReader(file, encoding.UTF8Validator))
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return unlessValid, nil
	}
	return "utf-8", err
}
