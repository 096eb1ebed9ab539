package sheet

import (
	"bufio"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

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
	for {
		piece, err := file.Peek(streamBufferSize)
		if err == nil {
			piece = withoutLastRune(piece) // which the buffer may have cut
		}
		switch {
		case err != nil && err != io.EOF:
			return "", err
		case !utf8.Valid(piece):
			return unlessValid, nil
		case err == io.EOF:
			return "utf-8", nil
		}
		_, _ = file.Discard(len(piece)) // they are buffered
	}
}

func withoutLastRune(text []byte) []byte {
	end := len(text) - 1
	for end > len(text)-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}
