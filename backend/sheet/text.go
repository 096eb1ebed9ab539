package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"
)

// separatorLine is how a file tells Excel its separator. Excel does not show it as a row.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([\t -!#-~])"?[,;\t]*(?:\n|$)`)

// textFile is a file of delimited text.
type textFile struct {
	content     Content
	encoding    string
	preamble    int // the length of its separatorLine
	dialect     dialect
	resavedWith byte // the separator that a spreadsheet program added, if any
}

func openText(content Content, encoding string) (*Book, error) {
	encoding, err := chooseEncoding(content, encoding)
	if err != nil {
		return nil, err
	}
	sample, err := io.ReadAll(io.LimitReader(newTextReader(content, encoding), streamBufferSize))
	if err != nil {
		return nil, err
	}
	if err := refuseDocument(sample); err != nil {
		return nil, err
	}
	if isBinary(sample) {
		return nil, unsupported(content)
	}
	file := textFile{content: content, encoding: encoding}
	candidates := usualSeparators
	if line := separatorLine.FindSubmatch(sample); line != nil {
		file.preamble, candidates = len(line[0]), line[1]
	}
	file.dialect = findDialect(sample[file.preamble:], candidates, '"')
	unmended := file
	if added, original := findResaving(sample); added != 0 {
		file.resavedWith, file.dialect = added, original
	} else if singleQuotedHeader.Match(sample[file.preamble:]) {
		file.dialect = findDialect(sample[file.preamble:], candidates, '\'')
	}
	if err := file.checkLength(); err != nil {
		return nil, err
	}
	tab := Sheet{Rows: stream(file.read)}
	if file != unmended {
		tab.unmended = stream(unmended.read)
	}
	return &Book{Encoding: encoding, Sheets: []Sheet{tab}}, nil
}

func (p *recordParser) scan(text io.Reader) *bufio.Scanner {
	records := bufio.NewScanner(text)
	records.Buffer(make([]byte, streamBufferSize), maxLookahead)
	records.Split(p.split)
	return records
}

// isBinary allows text its odd control character. Of random bytes, one in nine is such.
func isBinary(sample []byte) bool {
	controls := 0
	for _, c := range sample {
		if c < ' ' && c != '\t' && c != '\n' {
			controls++
		}
	}
	return controls > 2+len(sample)/20
}

// checkLength refuses a file with no rows or too many, before anyone spends time on them.
func (f textFile) checkLength() error {
	lines := 0
	if f.content.Size() > 2*maxRows { // a row takes two bytes at least
		buffer := make([]byte, streamBufferSize)
		for file := fromStart(f.content); ; {
			n, err := file.Read(buffer)
			lines += max(bytes.Count(buffer[:n], []byte("\n")), bytes.Count(buffer[:n], []byte("\r")))
			if err != nil { // the read below reports it
				break
			}
		}
	}
	found := false
	err := f.read(func(row Row) bool {
		found = found || len(row.Cells) > 0
		return !found || lines >= maxRows // lines may be blank or within quotes, so only reading them all can tell
	})
	if err == nil && !found {
		return emptyFile()
	}
	return err
}

func (f textFile) read(emit func(Row) bool) error {
	var text io.Reader = newTextReader(f.content, f.encoding)
	if _, err := io.CopyN(io.Discard, text, int64(f.preamble)); err != nil {
		return err
	}
	if f.resavedWith != 0 {
		text = newOriginalReader(text, f.resavedWith)
	}
	parser := recordParser{dialect: f.dialect}
	records := parser.scan(text)

	var row rowBuilder
	for records.Scan() && records.Err() == nil {
		row.start(row.Number + 1)
		row.Fields = len(parser.ends)
		fields, start := records.Text(), 0
		valid := utf8.ValidString(fields)
		for column, end := range parser.ends {
			field := fields[start:end]
			valid = valid && (end == len(fields) || utf8.RuneStart(fields[end])) // a separator may stand within a character
			if !valid {
				field = strings.ToValidUTF8(field, "\uFFFD")
			}
			if err := row.put(column, textCell(field)); err != nil {
				return err
			}
			start = end
		}
		if !emit(row.Row) {
			return nil
		}
	}
	if errors.Is(records.Err(), bufio.ErrTooLong) {
		return cellTooLong(row.Number + 1)
	}
	return records.Err()
}
