package privacy

import (
	"strings"
	"unicode"
)

// atSigns are the ways to write the middle of an address.
var atSigns = []string{"@", "＠", " arroba ", " ARROBA ", "(arroba)", "[arroba]", "(at)", "[at]"}

func findEmails(text string) []span {
	var spans []span
	done := 0
	for at := 0; at < len(text); at++ {
		size := atSignSize(text, at)
		if size == 0 {
			continue
		}
		if address, ok := addressAround(text[done:], span{at - done, at + size - done}); ok {
			spans = append(spans, span{done + address.start, done + address.end})
			done += address.end
			at = done - 1
		}
	}
	return spans
}

func atSignSize(text string, at int) int {
	for _, sign := range atSigns {
		if text[at] == sign[0] && strings.HasPrefix(text[at:], sign) {
			return len(sign)
		}
	}
	return 0
}

func addressAround(text string, sign span) (span, bool) {
	userEnd := skipBack(text, sign.start, isBlank)
	start := skipBack(text, userEnd, func(r rune) bool { return isDomainRune(r) || strings.ContainsRune("._%+'", r) })
	start = skip(text[:userEnd], start, func(r rune) bool { return strings.ContainsRune(".'-", r) })
	domainStart := skip(text, sign.end, isBlank)
	labels, end := readDomain(text, domainStart)
	if start == userEnd || len(labels) == 0 || lexicon["whatsapp"][strings.Join(labels, ".")] {
		return span{}, false
	}
	ending := labels[len(labels)-1]
	known := lexicon["provider"][labels[0]] || len(labels) > 1 && lexicon["ending"][ending]
	// Neither "tod@s.Gracias" nor "2@15.50" is an address.
	plausible := text[userEnd:domainStart] == "@" && len(labels) > 1 && labels[0] != "s" &&
		len(ending) > 1 && unicode.IsLetter(runeAt(ending, 0))
	return span{start, end}, known || plausible
}

// readDomain reads the folded labels of "example.com" or "example punto com", and where they end.
func readDomain(text string, at int) (labels []string, end int) {
	for {
		labelEnd := skip(text, at, isDomainRune)
		if labelEnd == at {
			return labels, end
		}
		labels, end = append(labels, fold(text[at:labelEnd])), labelEnd
		if runeAt(text, end) == '.' {
			at = end + 1
			continue
		}
		word, wordEnd := wordAfter(text, end)
		if !lexicon["dash"][word] {
			return labels, end
		}
		if ending, _ := wordAfter(text, wordEnd); !lexicon["ending"][ending] {
			return labels, end
		}
		at = skip(text, wordEnd, isBlank)
	}
}

func isDomainRune(r rune) bool { return isLetter(r) || unicode.IsDigit(r) || r == '-' }
