package privacy

import (
	"strconv"
	"strings"
	"unicode"
)

// IsPhone reports whether the whole cell is a phone number, as people and messaging apps write one.
func IsPhone(cell string) bool {
	_, ok := wholePhone(cell)
	return ok
}

// LooksDialled is IsPhone for cells with a plus or a phone's grouping. A bare run of digits could be an id.
func LooksDialled(cell string) bool {
	written, ok := wholePhone(cell)
	return ok && !isBare(written)
}

// wholePhone returns the phone that fills a cell, without what apps put around it.
func wholePhone(cell string) (written string, ok bool) {
	cell = unwrap(cell)
	if user, server, _ := strings.Cut(cell, "@"); lexicon["whatsapp"][server] {
		cell = "+" + strings.TrimPrefix(user, "+")
	}
	if label, end := wordAfter(cell, 0); lexicon["phone"][label] {
		cell = strings.TrimLeft(cell[end:], ".: ")
	}
	phones := readPhones(cell)
	if len(phones) != 1 || isFiller(cell) || phones[0].span != (span{0, len(cell)}) {
		return "", false
	}
	// Redaction takes any doubtful number, but a column needs more evidence to count as phones.
	switch p := phones[0]; {
	case len(p.digits) > mostDigits:
		return "", false
	case p.international:
		return cell, true
	case isBare(cell):
		return cell, isNational(p.digits) || len(p.digits) >= 8 && len(p.digits) <= nationalDigits
	default:
		return cell, isGroupedLikePhone(cell, p.digits)
	}
}

func isGroupedLikePhone(cell, digits string) bool {
	for run := range runs(cell) {
		extra := len(digits) - nationalDigits
		switch {
		case isYear(run[0]) || isCompactDate(run[0].digits) || amountSize(run) == len(run) && len(run) > 1:
			return false
		case strings.ContainsFunc(cell, isBlank) || strings.Contains(cell, "("):
			return true
		case isNational(digits):
			return shapes["national"][grouping(run, extra)] || len(run) > 3
		default:
			return len(run) > 2 && len(digits) <= nationalDigits+1 || run[0].digits[0] > '1' && shapes["local"][grouping(run, 0)]
		}
	}
	return false
}

// unwrap drops what a spreadsheet adds to a number: the apostrophe that keeps it text, ".0", or an exponent.
func unwrap(cell string) string {
	if cell != "" && isASCIIDigit(cell[0]) && isASCIIDigit(cell[len(cell)-1]) && !strings.Contains(cell, ".") {
		return cell
	}
	cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) || r == '\'' })
	whole, decimals, _ := strings.Cut(cell, ".")
	if (decimals == "0" || decimals == "00") && len(whole) >= fewestDigits && isBare(whole) {
		return whole
	}
	// An exponent may have hidden the last digits; only a number that kept them all is restored.
	if decimals, exponent, ok := strings.Cut(decimals, "E+"); ok && len(whole) == 1 {
		if places, _ := strconv.Atoi(exponent); places == len(decimals) {
			return whole + decimals
		}
	}
	return cell
}

func isBare(cell string) bool { return skip(cell, 0, unicode.IsDigit) == len(cell) }
