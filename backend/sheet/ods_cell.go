package sheet

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/orisano/gosax"
)

// odsCell is a cell as it is written. Its buffers serve one cell after another.
type odsCell struct {
	valueType []byte
	failed    bool   // a formula's error, which LibreOffice writes as a string with a second type
	value     []byte // of a number, a date, a time or a boolean
	stated    []byte // a string's value, where it is given apart from what is shown
	shown     []byte
}

// readCell reads the cell just entered, with the columns that it repeats over and the rows that it is merged over.
func (r *odsTableReader) readCell() (cell Cell, width, height int) {
	x, c := r.xml, &r.cell
	*c = odsCell{valueType: c.valueType[:0], value: c.value[:0], stated: c.stated[:0], shown: c.shown[:0]}
	width, height = 1, 1
	for key, value, rest := cutAttribute(x.attributes); len(key) > 0; key, value, rest = cutAttribute(rest) {
		switch string(localName(key)) {
		case "number-columns-repeated":
			width = r.count(value)
		case "number-rows-spanned":
			height = r.count(value)
		case "value-type":
			c.valueType = append(c.valueType[:0], value...)
			c.failed = c.failed || string(value) == "error"
		case "value", "date-value", "time-value", "boolean-value":
			c.value = append(c.value[:0], value...)
		case "string-value":
			c.stated = x.appendUnescaped(c.stated[:0], value)
		}
	}
	// Annotations and shapes are the cell's other children.
	for parent, first := x.depth, true; x.child(parent); {
		if !x.is("p") && !x.is("h") {
			continue
		}
		if !first {
			c.shown = append(c.shown, '\n')
		}
		c.shown, first = r.appendParagraph(c.shown), false
	}
	if x.err != nil {
		return Cell{}, width, height
	}
	return c.typed(), width, height
}

// appendParagraph appends the text of the paragraph just entered, with that of its spans and links, and leaves it.
func (r *odsTableReader) appendParagraph(text []byte) []byte {
	x := r.xml
	for paragraph := x.depth; x.err == nil && x.depth >= paragraph; {
		if event := x.next(); event.Type() != gosax.EventStart {
			text = x.appendCharacters(text, event)
		} else {
			text = r.appendElement(text, event.Bytes)
		}
		if len(text) > maxCell {
			x.fail(cellTooLong(r.row.Number))
		}
	}
	return text
}

// appendElement appends what a tag within a paragraph stands for.
func (r *odsTableReader) appendElement(text, tag []byte) []byte {
	switch name, attributes := splitTag(tag); string(name) {
	case "s":
		return append(text, bytes.Repeat([]byte(" "), r.count(odsAttribute(attributes, "c")))...)
	case "tab":
		return append(text, '\t')
	case "line-break":
		return append(text, '\n')
	case "annotation", "note", "frame", "ruby-text", "p": // a paragraph here is that of a shape
		r.xml.leave()
	}
	return text
}

// typed falls back on the text that is shown when the value is not of its type.
func (c *odsCell) typed() Cell {
	if cell, ok := c.parseValue(); ok {
		return cell
	}
	text := c.shown
	if len(c.stated) > 0 {
		text = c.stated
	}
	cell := textCell(strings.ToValidUTF8(string(normalizeLineBreaks(text)), "\uFFFD"))
	if c.failed {
		return Cell{Kind: Error, Text: cmp.Or(cell.Text, "#N/A")}
	}
	return cell
}

func (c *odsCell) parseValue() (cell Cell, ok bool) {
	if c.failed {
		return Cell{}, false
	}
	switch string(c.valueType) {
	case "float", "currency", "percentage":
		n, ok := parseNumber(c.value)
		if !ok && len(c.value) > 0 { // an id with more digits than a float keeps, which may be shown rounded
			return textCell(strings.ToValidUTF8(string(c.value), "\uFFFD")), true
		}
		return Cell{Kind: Number, Number: n}, ok && !c.isPaddedID()
	case "date":
		cell, ok = isoCell(string(c.value))
		if ok && cell.Time.Truncate(24*time.Hour).Equal(dayZero) {
			cell.Kind = Clock
		}
	case "time":
		return durationCell(string(c.value))
	case "boolean":
		truth, err := strconv.ParseBool(string(c.value))
		cell, ok = (Cell{Kind: Bool}), err == nil
		if truth {
			cell.Number = 1
		}
	}
	return cell, ok
}

// isPaddedID reports whether the number is shown with leading zeros, as 00042.
func (c *odsCell) isPaddedID() bool {
	return len(c.shown) > len(c.value) && bytes.Equal(bytes.TrimLeft(c.shown, "0"), bytes.TrimLeft(c.value, "0"))
}

// durationCell reads an ISO 8601 duration such as PT10H30M00S. A negative one is a number of days, as in xlsx.
func durationCell(value string) (Cell, bool) {
	value, negative := strings.CutPrefix(value, "-")
	date, clock, _ := strings.Cut(value, "T")
	days, wholeDays := wholeNumber([]byte("0" + strings.Trim(date, "PD")))
	length, err := time.ParseDuration("0s" + strings.ToLower(clock))
	if !strings.HasPrefix(date, "P") || !wholeDays || err != nil {
		return Cell{}, false
	}
	n := float64(days) + length.Seconds()/secondsPerDay
	if negative {
		n = -n
	}
	return numberFormat{meaning: duration}.cell(n, false), true
}
