package sheet

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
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
