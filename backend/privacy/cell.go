package privacy

import (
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
	if len(phones) != 1 || phones[0].span != (span{0, len(cell)}) {
		return "", false
	}
	// Redaction takes any doubtful number, but a column is only called phones on better grounds.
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
		case strings.ContainsAny(cell, " \u00a0("):
			return true
		case isNational(digits):
			return shapes["national"][grouping(run, extra)] || len(run) > 3
		default:
			return len(run) > 2 && len(digits) <= nationalDigits+1 || run[0].digits[0] > '1' && shapes["local"][grouping(run, 0)]
		}
	}
	return false
}

// unwrap drops what a spreadsheet adds to a number: the apostrophe that keeps it text, or ".0".
func unwrap(cell string) string {
	cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) || r == '\'' })
	if whole, decimals, _ := strings.Cut(cell, "."); len(whole) >= fewestDigits && isBare(whole) && (decimals == "0" || decimals == "00") {
		return whole
	}
	return cell
}

func isBare(cell string) bool { return skip(cell, 0, unicode.IsDigit) == len(cell) }

// appendNumber appends the one spelling of the first phone in a cell, and nothing if it holds none.
func appendNumber(number []byte, cell string) []byte {
	cell = unwrap(cell)
	if digits, ok := appendPlainNumber(number, cell); ok {
		return digits
	}
	// The column vouches for the cell, as a label does in a comment.
	phones := readPhones("tel " + replace(cell, findEmails(cell), EmailMark))
	if len(phones) == 0 {
		return number
	}
	return append(number, normalise(phones[0].digits, phones[0].international)...)
}

// appendPlainNumber is the short way for the usual cell: a Mexican number and its punctuation.
func appendPlainNumber(number []byte, cell string) ([]byte, bool) {
	start := len(number)
	for i := range len(cell) {
		switch c := cell[i]; {
		case isASCIIDigit(c):
			number = append(number, c)
		case c != ' ' && c != '-' && c != '(' && c != ')' && (c != '+' || i > 0):
			return nil, false
		}
	}
	digits := number[start:]
	extra := len(digits) - nationalDigits
	if extra < 0 || digits[extra] < '2' {
		return nil, false
	}
	home := shapes["home"][string(digits[:extra])]
	return append(number[:start], digits[extra:]...), home || extra == 0 && cell[0] != '+'
}

// normalise gives ten digits for a number of Mexico or North America, and all the digits of any other.
func normalise(digits string, international bool) string {
	if extra := len(digits) - nationalDigits; extra > 0 && shapes["home"][digits[:extra]] {
		return digits[extra:]
	}
	if abroad, ok := strings.CutPrefix(digits, "00"); ok && len(abroad) >= nationalDigits {
		digits, international = abroad, true
	}
	if international && len(digits) <= nationalDigits {
		return "+" + digits // not the local number with the same digits
	}
	return digits
}
