package sheet

import "bytes"

// Spreadsheet programs spell nearly every row and shared string in a few plain ways. Matching those
// takes a third of the time of parsing XML. Whatever does not match to the letter is left to xmlStream.

// plainCell is a <c> element as it is written.
type plainCell struct {
	cellAttributes
	value []byte
}

// cutPlainRow appends the cells of the <row> that starts data.
func cutPlainRow(cells []plainCell, data []byte) (attributes []byte, _ []plainCell, rest []byte, ok bool) {
	attributes, rest, ok = cutPlainTag(data, "<row")
	if !ok || bytes.HasSuffix(attributes, []byte("/")) {
		return nil, cells, nil, false
	}
	for ok && startsWith(rest, "<c ") {
		cells = append(cells, plainCell{})
		rest, ok = cells[len(cells)-1].cut(rest[len("<c"):])
	}
	if !ok || !startsWith(rest, "</row>") {
		return nil, cells, nil, false
	}
	return attributes, cells, rest[len("</row>"):], true
}

// cut reads a cell from its attributes on.
func (c *plainCell) cut(data []byte) (rest []byte, ok bool) {
	for len(data) > 4 && data[0] == ' ' && 'r' <= data[1] && data[1] <= 't' && data[2] == '=' && data[3] == '"' {
		end := 4
		for end < len(data) && data[end] != '"' {
			end++
		}
		c.set(data[1], data[4:end])
		data = data[min(end+1, len(data)):]
	}
	if startsWith(data, "/>") {
		return data[len("/>"):], true
	}
	if !startsWith(data, ">") {
		return nil, false
	}
	data = data[len(">"):]
	if startsWith(data, "<f") {
		data = afterPlainFormula(data)
	}
	switch {
	case startsWith(data, "<v>"):
		c.value, rest, ok = cutPlainText(data[len("<v>"):], "</v></c>")
	case startsWith(data, "<is>"):
		c.valueType = inlineString
		c.value, rest, ok = cutPlainRun(data[len("<is>"):], "</t></is></c>")
	}
	return rest, ok
}

// afterPlainFormula returns nil if the <f> that starts data is not plain.
func afterPlainFormula(data []byte) []byte {
	attributes, rest, ok := cutPlainTag(data, "<f")
	if !ok || bytes.HasSuffix(attributes, []byte("/")) {
		return rest
	}
	if end := bytes.IndexByte(rest, '<'); end >= 0 && startsWith(rest[end:], "</f>") {
		return rest[end+len("</f>"):]
	}
	return nil
}

// cutPlainString reads the <si> that starts data.
func cutPlainString(data []byte) (text, rest []byte, ok bool) {
	if !startsWith(data, "<si>") {
		return nil, nil, false
	}
	return cutPlainRun(data[len("<si>"):], "</t></si>")
}

func cutPlainRun(data []byte, closing string) (text, rest []byte, ok bool) {
	const preserving = `<t xml:space="preserve">`
	switch {
	case startsWith(data, "<t>"):
		return cutPlainText(data[len("<t>"):], closing)
	case startsWith(data, preserving):
		return cutPlainText(data[len(preserving):], closing)
	}
	return nil, nil, false
}

// endsPlainText has the start of a tag, and what XML would have to unescape.
var endsPlainText = [256]bool{'<': true, '&': true, '\r': true}

func cutPlainText(data []byte, closing string) (text, rest []byte, ok bool) {
	end := 0
	for end < len(data) && !endsPlainText[data[end]] {
		end++
	}
	if !startsWith(data[end:], closing) {
		return nil, nil, false
	}
	return data[:end:end], data[end+len(closing):], true
}

// cutPlainTag declines a tag whose first > may stand within quotes.
func cutPlainTag(data []byte, opening string) (attributes, rest []byte, ok bool) {
	if !startsWith(data, opening) {
		return nil, nil, false
	}
	attributes, rest, ok = bytes.Cut(data[len(opening):], []byte(">"))
	if !ok || len(attributes) > 0 && attributes[0] != ' ' ||
		bytes.Count(attributes, []byte(`"`))%2 != 0 || bytes.IndexByte(attributes, '\'') >= 0 {
		return nil, nil, false
	}
	return attributes, rest, true
}

// startsWith is inlined, so a constant prefix costs one comparison.
func startsWith(data []byte, prefix string) bool {
	return len(data) >= len(prefix) && string(data[:len(prefix)]) == prefix
}
