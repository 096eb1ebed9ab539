package columns

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// fits reports whether values could be those of a field. It tells "Pedido: 1003" from "Pedido: dos conchas".
func fits(field shop.Field, values []sheet.Cell) bool {
	if len(values) == 0 {
		return true
	}
	switch field {
	case shop.FieldID:
		return share(values, isIdentifier) >= 0.5
	case shop.FieldDate, shop.FieldScraped:
		return share(values, givesDate) > 0.3
	case shop.FieldTotal:
		return share(values, isAmount) > 0.3
	case shop.FieldQuantity, shop.FieldRating:
		return share(values, func(c sheet.Cell) bool { return readRating(c, "").Valid || readQuantity(c, "").Valid }) > 0.3
	case shop.FieldPhone:
		return share(values, func(c sheet.Cell) bool { return strings.ContainsFunc(c.String(), isDigit) }) > 0
	case shop.FieldProduct: // a bare number may be a product's code
		return share(values, func(c sheet.Cell) bool { return isMoney(c) && !isCode(c) || isDate(c) }) < mostly
	case shop.FieldComment, shop.FieldName, shop.FieldTitle:
		return share(values, func(c sheet.Cell) bool { return isFigureOrDate(c) || isPhone(c) }) < mostly
	case shop.FieldChannel: // "¿Qué tal nuestro canal?" is answered with a grade
		return share(values, func(c sheet.Cell) bool { return readRating(c, "").Valid || isMoney(c) }) < mostly
	case shop.FieldBranch: // a bare number may be a branch's code
		return share(values, func(c sheet.Cell) bool { return isMoney(c) || isPhone(c) || isStars(c) || isDate(c) }) < 0.5
	default:
		return true
	}
}

// suggests reports whether a column's values alone make it worth weighing for a field. Nothing suggests a product,
// since people's names look the same.
func (p *profile) suggests(field shop.Field) bool {
	switch field {
	case shop.FieldID:
		return p.index == 0 && p.share(isCode) >= mostly && p.distinct*10 >= len(p.values)*9
	case shop.FieldDate:
		return p.share(isDate) >= mostly
	case shop.FieldPhone:
		return p.share(isPhone) >= mostly
	case shop.FieldChannel:
		return p.share(func(c sheet.Cell) bool { return cellWords().Channels.has(fold(c.Text)) }) >= mostly
	case shop.FieldTotal:
		return p.amounts != nil && p.share(isPhone) < mostly
	case shop.FieldQuantity:
		return p.shareOfAmounts(isCount) >= mostly || slices.Contains(p.roles, multiplier)
	case shop.FieldRating:
		return p.share(isStars) >= mostly || p.holdsGrades() || p.header.asks && p.shareOfAmounts(isGrade) == 1
	case shop.FieldComment:
		return p.share(isSentence) >= 0.5
	default:
		return false
	}
}

// isCount is a number such as the pieces or the guests of one order.
func isCount(number float64) bool { return number == math.Trunc(number) && number >= 0 && number <= 20 }

func isGrade(number float64) bool { return isCount(number) && number >= 1 && number <= 5 }

// holdsGrades reports marks out of ten under a header that has other meanings too.
func (p *profile) holdsGrades() bool {
	return headerWords().Grades.has(p.header.whole) && p.shareOfAmounts(func(n float64) bool { return n >= 0 && n <= 10 }) == 1 && !p.countsLines()
}

// isStars is a rating that could be nothing else, such as "4 estrellas".
func isStars(cell sheet.Cell) bool {
	return readRating(cell, "").Valid && (strings.ContainsAny(cell.Text, "★⭐") || headerWords().Stars.within(fold(cell.Text)))
}

func isPhone(cell sheet.Cell) bool { return privacy.IsPhone(cell.String()) }

// isDate leaves out the numbers that can be read as one.
func isDate(cell sheet.Cell) bool {
	return !isAmount(cell) && (readDateCell(cell).readable() || isPartialDate(cell)) && !isPhone(cell)
}

func isAmount(cell sheet.Cell) bool {
	_, ok := readAmount(cell)
	return ok
}

// isMoney is an amount with a currency or with cents.
func isMoney(cell sheet.Cell) bool {
	f, ok := readAmount(cell)
	return ok && (f.hasCurrency || f.shows != "" || cents(f.withPoint)%100 != 0)
}

// isCode is one word of letters and digits, such as "PED-0012".
func isCode(cell sheet.Cell) bool {
	text := strings.TrimSpace(cell.Text)
	return strings.ContainsFunc(text, isDigit) && strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, " @")
}

func isIdentifier(cell sheet.Cell) bool {
	text := strings.TrimSpace(cell.String())
	words := strings.Fields(text)
	if len(words) == 0 || isPhone(cell) {
		return true
	}
	if !strings.ContainsFunc(text, isDigit) { // "XKQPLM" is an id, and "Concha" is not
		return len(words) == 1 && len(text) > 3 && strings.ContainsFunc(text[2:], unicode.IsUpper)
	}
	return len(words) <= 3 && isDigit(rune(words[len(words)-1][0])) || len(words) == 1
}

// isSentence has several words, of which a person's name would capitalise more.
func isSentence(cell sheet.Cell) bool {
	words, plain := strings.Fields(cell.Text), 0
	for _, word := range words {
		if strings.IndexFunc(word, unicode.IsLower) == 0 {
			plain++
		}
	}
	return len(words) >= 4 && plain >= 3
}
