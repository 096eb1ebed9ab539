package privacy

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// digits holds every digit of a text, in figures or in words, whatever stands between them.
// It serves to find a phone that is part of something else, such as an order id or a link.
type digits struct {
	text   string
	values []byte // in ASCII
	places []span // of each value
}

// escapes are a phone's punctuation as a link writes it. Their own digits do not count.
var escapes = []string{"%20", "%2520", "%28", "%29", "%2B", "%2C", "%2D", "%2E", "%2F"}

// readDigits appends to values and places, which lets a short text be read without allocating.
func readDigits(text string, values []byte, places []span) digits {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		place := span{at, at + size}
		switch {
		case r == '%':
			place.end = at + max(escapeSize(text[at:]), 1)
		case unicode.IsDigit(r):
			values, places = append(values, byte(asciiDigit(r))), append(places, place)
		case r == 'O' && (standsForZero(text, at) || unicode.IsDigit(runeBefore(text, at)) && !isLetter(runeAt(text, at+1))):
			end := at
			for ; runeAt(text, end) == 'O'; end++ {
				values, places = append(values, '0'), append(places, span{end, end + 1})
			}
			place.end = end
		case isLetter(r):
			word := readWord(text, at)
			place = word.span
			for i := range len(word.digits) {
				values, places = append(values, word.digits[i]), append(places, place)
			}
		}
		at = place.end
	}
	return digits{text, values, places}
}

// readWord is readSpelled, but quick for the many words that cannot be a number.
func readWord(text string, at int) group {
	end := skip(text, at, isLetter)
	if end-at >= 3 && numberPrefixes[prefixCode(text[at:])] {
		spelled, _ := readSpelled(text, at)
		return spelled
	}
	return group{span: span{at, end}}
}

func escapeSize(text string) int {
	for _, escape := range escapes {
		if len(text) >= len(escape) && strings.EqualFold(text[:len(escape)], escape) {
			return len(escape)
		}
	}
	return 0
}

// gapBefore is the text between digit i and the digit before it.
func (d digits) gapBefore(i int) string {
	return d.text[min(d.places[i-1].end, d.places[i].start):d.places[i].start]
}

// isEdge reports whether a group of digits begins or ends just before digit i.
func (d digits) isEdge(i int) bool {
	return i == 0 || i == len(d.values) || d.places[i-1].end < d.places[i].start
}

// find returns the places of the stretches of digits, from start up to end, that are phones by isPhone.
func (d digits) find(isPhone func(start, end int) bool) []span {
	const longestGap = 7 // bytes. Every mark is longer, so removing a phone never joins the digits around it.
	var spans []span
	reach := 0 // the digits from start up to here stand close together
	for start := 0; start+fewestDigits <= len(d.values); start++ {
		reach = max(reach, start+1)
		for reach < len(d.values) && d.places[reach].start-d.places[reach-1].end <= longestGap {
			reach++
		}
		for end := min(reach, start+mostDigits); end >= start+fewestDigits; end-- {
			if isPhone(start, end) {
				spans = append(spans, span{d.places[start].start, d.places[end-1].end})
				start = end - 1
				break
			}
		}
	}
	return spans
}

// looksLikePhone reports a national number that keeps a phone's shape inside a longer code, as in "5500000012-1".
func (d digits) looksLikePhone(start, end int) bool {
	if end-start < nationalDigits || !d.isEdge(start) || !d.isEdge(end) {
		return false
	}
	number := string(d.values[start:end])
	if strings.HasPrefix(number, "20") || !isNational(number) || isCompactDate(number[:8]) {
		return false
	}
	var cuts []int
	escaped := false
	for i := start + 1; i < end; i++ {
		switch gap := d.gapBefore(i); {
		case gap == "":
			continue
		case escapeSize(gap) > 0:
			escaped = true
		case gap != "-" && gap != "_" && gap != ".":
			return false
		}
		if fromEnd := end - i; fromEnd < nationalDigits {
			cuts = append(cuts, fromEnd)
		}
	}
	if len(cuts) == 0 {
		return true
	}
	// Many codes have groups, so a grouped number needs more evidence.
	grouped := slices.Equal(cuts, []int{8}) || slices.Equal(cuts, []int{8, 4}) || slices.Equal(cuts, []int{7, 4})
	return grouped && (escaped || isInCity(number))
}

// isSurelyPhone reports a national number with Mexico's code, a large city's, or a word such as "tel" before it.
func (d digits) isSurelyPhone(start, end int) bool {
	number := string(d.values[start:end])
	return len(number) > nationalDigits && strings.HasPrefix(number, "52") || isInCity(number) ||
		announcesPhone(d.text, d.places[start].start)
}
