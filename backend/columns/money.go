package columns

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// A number this large is a phone in the wrong column, or a slip, and must not be stored.
const (
	amountLimit   = 1e12
	quantityLimit = 1e7
	ratingLimit   = 101
)

// figure is a number read with each decimal mark. The two agree unless it is written like 1.234.
type figure struct {
	withPoint, withComma float64
	shows                shop.DecimalMark // the mark that its spelling proves, if any
	hasCurrency          bool
	rounded              bool // by a program, as 5.5E+09 is
}

func (f figure) ambiguous() bool { return f.withPoint != f.withComma }

func (f figure) value(mark shop.DecimalMark) float64 {
	if mark == shop.DecimalComma {
		return f.withComma
	}
	return f.withPoint
}

// cents rounds half up, after dropping the noise that makes 1.005 a hair less than itself.
func cents(amount float64) int64 {
	return int64(math.Round(math.Round(amount*1e6) / 1e4))
}

// readAmount reads a cell by itself, and so refuses the large numbers that only their column can tell from a phone.
func readAmount(cell sheet.Cell) (figure, bool) {
	f, ok := readFigure(cell)
	return f, ok && (f.isUnlikePhone() || f.isWrittenAsMoney())
}

func readFigure(cell sheet.Cell) (figure, bool) {
	f, ok := figure{withPoint: cell.Number, withComma: cell.Number}, cell.Kind == sheet.Number
	if cell.Kind == sheet.Text {
		f, ok = parseAmount(normalizeDigits(cell.Text))
	}
	return f, ok && math.Abs(f.withPoint) < amountLimit
}

// parseAmount reads "$1,149.00", "(33.62)", "1.149,00 €", "MXN 95" and "12-".
func parseAmount(text string) (figure, bool) {
	if f, ok := parsePlainFigure(text); ok {
		return f, true
	}
	first, last := strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, isDigit)
	if first < 0 { // the accounting format writes zero as "$ -"
		return figure{}, strings.ContainsFunc(text, isCurrencySign) && strings.Contains(text, "-") && fold(text) == ""
	}
	before, digits, after := text[:first], text[first:last+1], text[last+1:]
	if (strings.HasSuffix(before, ".") || strings.HasSuffix(before, ",")) && fold(before) == "" {
		digits = "0." + digits
	}
	f, ok := parseDigits(digits)
	if before == "" && after == "" {
		return f, ok
	}
	around := before + " " + strings.TrimPrefix(strings.TrimPrefix(after, ".-"), ",-") // "12.-" is twelve exactly
	for _, side := range []string{fold(before), fold(after)} {
		ok = ok && (side == "" || namesCurrency(side))
	}
	ok = ok && len(fold(after)) != 1 && !strings.Contains(after, "¢") // 75c may be cents
	f.hasCurrency = strings.ContainsFunc(around, isCurrencySign) || fold(around) != ""
	if strings.ContainsFunc(around, isMinus) || strings.Contains(before, "(") {
		f.withPoint, f.withComma = -f.withPoint, -f.withComma
	}
	return f, ok && !strings.ContainsAny(around, "%?<>")
}

func namesCurrency(words string) bool {
	currencies := cellWords().Currencies
	first, rest, _ := strings.Cut(words, " ")
	return currencies.has(words) || currencies.has(first) && currencies.has(rest)
}

// isMinus takes any dash, since word processors and phones put their own in the place of a hyphen.
func isMinus(r rune) bool { return r == '−' || unicode.Is(unicode.Pd, r) }

func isCurrencySign(r rune) bool { return unicode.Is(unicode.Sc, r) }

// parsePlainFigure reads "149" and "149.50", the usual spellings, which need no second reading.
func parsePlainFigure(text string) (f figure, ok bool) {
	const exactDigits = 15 // in a float
	whole, rest := cutDigits(text)
	hasCents := len(rest) == len(".50") && rest[0] == '.' && allDigits(rest[1:])
	if whole == "" || len(text) > exactDigits || rest != "" && !hasCents {
		return figure{}, false
	}
	var digits int64
	for _, c := range []byte(text) {
		if c != '.' {
			digits = digits*10 + int64(c-'0')
		}
	}
	if number := float64(digits); hasCents {
		return figure{withPoint: number / 100, withComma: number / 100, shows: shop.DecimalPoint}, true
	}
	return figure{withPoint: float64(digits), withComma: float64(digits)}, true
}

// parseDigits reads digits and the marks between them.
func parseDigits(text string) (figure, bool) {
	if f, ok := parsePlainFigure(text); ok {
		return f, true
	}
	if strings.Contains(text, "+") { // 4.45E+01
		number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		return figure{withPoint: number, withComma: number, rounded: true}, err == nil
	}
	withPoint, pointFits := parseMarked(text, ".", ',')
	if pointFits && !strings.ContainsAny(text, ".,") {
		return figure{withPoint: withPoint, withComma: withPoint}, true
	}
	withComma, commaFits := parseMarked(text, ",", '.')
	switch {
	case pointFits && commaFits:
		return figure{withPoint: withPoint, withComma: withComma}, true
	case commaFits:
		return figure{withPoint: withComma, withComma: withComma, shows: shop.DecimalComma}, true
	}
	return figure{withPoint: withPoint, withComma: withPoint, shows: shop.DecimalPoint}, pointFits
}

// parseMarked fails unless the thousands are grouped in threes.
func parseMarked(text, decimal string, thousands rune) (float64, bool) {
	whole, fraction, _ := strings.Cut(text, decimal)
	if !allDigits(whole) {
		groups := strings.FieldsFunc(whole, func(r rune) bool {
			return r == thousands || r == '\'' || r == '’' || unicode.IsSpace(r)
		})
		for i, group := range groups {
			if !allDigits(group) || len(group) > 3 || i > 0 && len(group) < 3 || i == 0 && group[0] == '0' {
				return 0, false
			}
		}
		text = strings.Join(groups, "") + "." + fraction
	} else if decimal != "." {
		text = whole + "." + fraction
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && allDigits(fraction)
}
