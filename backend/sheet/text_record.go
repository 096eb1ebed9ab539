package sheet

import "bytes"

// recordParser splits delimited text with LF line breaks. Unlike encoding/csv, even with LazyQuotes,
// it never lets a stray quote swallow the rows after it.
type recordParser struct {
	dialect
	text []byte // the fields of the last record, end to end
	ends []int  // where each stops in text

	literal bool // a row in one pair of quotes is one field
}

// fewestWrapped is how many fields it takes to tell a row in one pair of quotes from a text with a comma.
const fewestWrapped = 3

// What closingQuote returns in place of a position.
const (
	neverCloses = -1
	needMore    = -2
)

// split is a bufio.SplitFunc whose token is p.text.
func (p *recordParser) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	if p.text == nil {
		p.text = []byte{} // a nil token would ask for more data
	}
	p.text, p.ends = p.text[:0], p.ends[:0]
	for at, lineEnd := 0, -1; ; at++ {
		if at < len(data) && (data[at] == p.quote || data[at] == '=' || data[at] == ' ') {
			length := p.appendQuoted(data[at:], atEOF)
			if length == needMore && len(data) < maxLookahead {
				return 0, nil, nil
			}
			at += max(length, 0)
		}
		if at > lineEnd {
			lineEnd = at + lineLength(data[at:])
			if lineEnd == len(data) && !atEOF {
				return 0, nil, nil
			}
		}
		length := bytes.IndexByte(data[at:lineEnd], p.separator)
		if length < 0 {
			length = lineEnd - at
		}
		p.text = append(p.text, data[at:at+length]...)
		at += length
		if err := p.endField(); err != nil {
			return 0, nil, err
		}
		if at == lineEnd {
			if len(p.ends) == 1 && data[0] == '"' {
				p.unwrapRow()
			}
			return min(at+1, len(data)), p.text, nil
		}
	}
}

// unwrapRow splits a whole row that stands in one pair of quotes. Excel saves it so, after opening
// a file with another separator than its own and showing every row in column A.
func (p *recordParser) unwrapRow() {
	if p.literal || p.separator == '\n' || 1+p.firmSeparators(p.text) < max(p.width, fewestWrapped) {
		return
	}
	inner := recordParser{dialect: p.dialect, literal: true}
	if length, _, err := inner.split(p.text, true); err == nil && length == len(p.text) {
		p.text, p.ends = inner.text, inner.ends
	}
}

// endField unwraps ="0123", with which exporters keep Excel from dropping the zero.
func (p *recordParser) endField() error {
	start := 0
	if len(p.ends) > 0 {
		start = p.ends[len(p.ends)-1]
	}
	if field := p.text[start:]; len(field) > 2 && field[0] == '=' && field[1] == '"' && bytes.IndexByte(field[2:], '"') == len(field)-3 {
		p.text = append(p.text[:start], field[2:len(field)-1]...)
	}
	if len(p.ends) < maxWidth {
		p.ends = append(p.ends, len(p.text))
	} else if len(p.text) > start {
		return tooManyColumns()
	}
	return nil
}

// appendQuoted takes the field that starts data, if it is quoted, and returns its length.
func (p *recordParser) appendQuoted(data []byte, atEOF bool) int {
	opening := p.skipSpaces(data, 0)
	if bytes.HasPrefix(data, []byte(`="`)) {
		opening = 1
	}
	if opening == len(data) || data[opening] != p.quote {
		return neverCloses
	}
	body := data[opening+1:]
	closing := p.closingQuote(body, atEOF)
	if closing < 0 {
		return closing
	}
	if bytes.IndexByte(body[:closing], '\n') >= 0 {
		end := closing + lineLength(body[closing:])
		if end < len(body) {
			end += 1 + lineLength(body[end+1:])
		}
		if end == len(body) && !atEOF {
			return needMore
		}
		if p.swallowsRows(body[:end], closing) {
			return neverCloses
		}
	}
	for rest, more := body[:closing], true; more; {
		var run []byte
		run, rest, more = bytes.Cut(rest, []byte{p.quote, p.quote})
		p.text = append(p.text, run...)
		if more {
			p.text = append(p.text, p.quote)
		}
	}
	return opening + 1 + p.skipSpaces(body, closing+1)
}

// closingQuote finds the quote that ends a field, in the text after the one that opened it.
// Careless exporters do not double the quotes inside a field; those pass as long as it keeps to one line.
func (p *recordParser) closingQuote(body []byte, atEOF bool) int {
	careless := false
	for at := 0; ; at++ {
		run := bytes.IndexByte(body[at:], p.quote)
		switch {
		case run < 0 && atEOF:
			return neverCloses
		case run < 0:
			return needMore
		case careless && bytes.IndexByte(body[at:at+run], '\n') >= 0:
			return neverCloses
		}
		at += run
		next := p.skipSpaces(body, at+1)
		switch {
		case next == len(body) && !atEOF:
			return needMore
		case next == len(body), body[next] == p.separator, body[next] == '\n':
			return at
		case body[at+1] == p.quote && (!careless || !p.endsField(body, at+2)):
			at++
		case at > 0 && body[at-1] == p.separator, !careless && bytes.IndexByte(body[:at], '\n') >= 0:
			return neverCloses // this quote belongs to a later field
		default:
			careless = true
		}
	}
}

// swallowsRows tells a field of several lines from a stray quote that is closed by accident, rows later, by an inch
// mark or by the start of another field. In that case its own line and the next are each as wide as the table.
func (p *recordParser) swallowsRows(body []byte, closing int) bool {
	own, rest, _ := bytes.Cut(body, []byte("\n"))
	rest = bytes.TrimLeft(rest, "\n")
	if p.width < 3 || len(p.ends)+1+bytes.Count(own, []byte{p.separator}) < p.width ||
		1+p.firmSeparators(rest[:lineLength(rest)]) < p.width {
		return false
	}
	last := body[closing-1]
	if last != p.separator {
		return '0' <= last && last <= '9'
	}
	// If the quote opened another field, the next one stands where no field starts.
	next := bytes.IndexByte(body[closing+1:], p.quote)
	return next >= 0 && !p.endsField(body, closing+next)
}

func (p *recordParser) endsField(data []byte, at int) bool {
	return at == len(data) || data[at] == p.separator || data[at] == '\n'
}

func (p *recordParser) skipSpaces(data []byte, at int) int {
	for at < len(data) && data[at] == ' ' && p.separator != ' ' {
		at++
	}
	return at
}

func lineLength(data []byte) int {
	if length := bytes.IndexByte(data, '\n'); length >= 0 {
		return length
	}
	return len(data)
}
