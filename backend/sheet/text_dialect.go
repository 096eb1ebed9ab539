package sheet

import (
	"bytes"
	"regexp"
	"unicode"
)

// usualSeparators are in order of preference: a comma is likelier than a tab or a semicolon to be part of a value.
var usualSeparators = []byte("\t;,|")

const sampledRecords = 200

// singleQuotedHeader is a first line whose every cell stands in single quotes. Anywhere else they are apostrophes.
var singleQuotedHeader = regexp.MustCompile(`^\s*'[^'\n]*'(?: *[\t;,|] *'[^'\n]*')+[\t;,| ]*(?:\n|$)`)

// dialect is how a text file is cut into fields.
type dialect struct {
	separator byte // a line break if the file has one column
	quote     byte
	width     int // the usual number of fields
}

// firmSeparators counts those that do not look like punctuation, which a space follows.
func (d dialect) firmSeparators(line []byte) int {
	return bytes.Count(line, []byte{d.separator}) - bytes.Count(line, []byte{d.separator, ' '})
}

// findDialect picks the candidate that best makes a table of a file's first lines. A lone candidate is certain.
func findDialect(sample, candidates []byte, quote byte) dialect {
	best, bestFit := dialect{separator: '\n', quote: quote, width: 1}, 0.0
	for _, separator := range candidates {
		shapes := shapesOf(sample, dialect{separator: separator, quote: quote})
		if fit := tableFit(shapes); fit > bestFit || len(candidates) == 1 {
			best, bestFit = dialect{separator, quote, usualWidth(shapes)}, fit
		}
	}
	return best
}

// shape is what a separator makes of one record.
type shape struct {
	fields int
	firm   bool // some separator in it is more than punctuation
	worded bool // it has letters, as a header does and 12,50 does not
}

func shapesOf(sample []byte, candidate dialect) []shape {
	parser := recordParser{dialect: candidate}
	var shapes []shape
	for len(sample) > 0 && len(shapes) < sampledRecords {
		length, _, err := parser.split(sample, true)
		if err != nil {
			return append(shapes, shape{fields: maxWidth, firm: true, worded: true})
		}
		if record := sample[:length]; len(bytes.TrimSpace(record)) > 0 {
			shapes = append(shapes, shape{
				fields: len(parser.ends),
				firm:   len(parser.ends) > 1 && parser.firmSeparators(record) > 0,
				worded: bytes.ContainsFunc(record, unicode.IsLetter),
			})
			parser.literal = shapes[0].fields < fewestWrapped // under a lone header, quotes hold a comment
		}
		sample = sample[length:]
	}
	if isRegular(shapes) {
		for i := range shapes {
			shapes[i].firm = shapes[i].fields > 1
		}
	}
	return shapes
}

// isRegular reports whether nearly every record is as wide as the first. Punctuation does not do that,
// so the separator is firm even if the file pads it with spaces.
func isRegular(shapes []shape) bool {
	alike := 0
	for _, s := range shapes {
		if s.fields == shapes[0].fields {
			alike++
		}
	}
	return alike > 1 && 10*alike >= 9*len(shapes)
}

// tableFit is 0 unless there is a header with mostly split records from it on. It then grows with the share of
// neighbours that are both split: a decimal comma, or a list inside a field, splits the rows but not their header.
func tableFit(shapes []shape) float64 {
	header, split, points := -1, 0, 1
	for i, s := range shapes {
		if header < 0 && (i == 0 && s.fields > 1 || s.firm && s.worded) {
			header = i
		}
		if header < 0 || s.fields == 1 {
			continue
		}
		split++
		if i > header && shapes[i-1].fields > 1 {
			points++
			if s.firm && shapes[i-1].firm {
				points += 2
			}
		}
	}
	if header < 0 || 2*split < len(shapes)-header {
		return 0
	}
	if shapes[header].firm {
		points++
	}
	return float64(points) / float64(len(shapes))
}

func usualWidth(shapes []shape) int {
	usual, records := 1, map[int]int{}
	for _, s := range shapes {
		if s.fields == 1 {
			continue
		}
		records[s.fields]++
		if records[s.fields] > records[usual] {
			usual = s.fields
		}
	}
	return usual
}
