package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
)

// findResaving recognises a file that a spreadsheet program opened with the wrong separator and saved again.
// Its header is then one cell and some empty ones. It returns the separator that was added, or 0, and the original's dialect.
func findResaving(sample []byte) (added byte, original dialect) {
	header := sample[:lineLength(sample)]
	if len(header) == 0 || bytes.IndexByte(usualSeparators, header[len(header)-1]) < 0 {
		return 0, dialect{}
	}
	added = header[len(header)-1]
	if bytes.IndexByte(bytes.TrimRight(header, string(added)), added) >= 0 {
		return 0, dialect{}
	}
	text, err := io.ReadAll(newOriginalReader(bytes.NewReader(sample), added))
	original = findDialect(text, usualSeparators, '"')
	if err != nil || original.separator == added || original.width < fewestWrapped ||
		1+original.firmSeparators(text[:lineLength(text)]) != original.width {
		return 0, dialect{}
	}
	return added, original
}

// originalReader reads a resaved file as it was before: each record is one of the original's lines.
type originalReader struct {
	parser  recordParser
	records *bufio.Scanner
	lines   bytes.Buffer
}

func newOriginalReader(text io.Reader, added byte) *originalReader {
	r := &originalReader{parser: recordParser{dialect: dialect{separator: added, quote: '"'}, literal: true}}
	r.records = r.parser.scan(text)
	return r
}

// Read fills p if it can, as textReader does.
func (r *originalReader) Read(p []byte) (int, error) {
	for r.lines.Len() < len(p) && r.records.Scan() {
		start := 0
		for _, end := range r.parser.ends {
			r.lines.Write(r.parser.text[start:end])
			if end == len(r.parser.text) {
				break // the cells that are left are padding
			}
			r.lines.WriteByte(r.parser.separator)
			start = end
		}
		r.lines.WriteByte('\n')
	}
	if r.lines.Len() == 0 {
		return 0, cmp.Or(r.records.Err(), io.EOF)
	}
	return r.lines.Read(p)
}
