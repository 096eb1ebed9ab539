package columns

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// How sure a guess is. Within byName, a header's place in its list counts too.
const (
	byValues    = 100
	byNameAlone = 200 // a known name over values that are not of its kind
	lastResort  = 250
	byWord      = 300
	byName      = 1000
)

// A wider table is some program's export. Its columns with unknown names are not guessed from their values.
const maxHandMadeColumns = 20

type guess struct {
	field         shop.Field
	column, score int
}

// guesses returns everything that each column might be, surest first.
func (t Table) guesses() []guess {
	var all []guess
	for column, header := range t.Headers {
		values, folded, named := t.Values(column), foldedHeaderOf(header), false
		for _, field := range slices.Sorted(maps.Keys(headerWords().Fields)) {
			score := folded.score(field)
			if t.HeaderRow == 0 || score == 0 {
				continue
			}
			switch {
			case fits(field, values):
			case score > byName/2 && (field == shop.FieldDate || field == shop.FieldTotal):
				score = byNameAlone // its rows are then rejected with a reason, which beats a silent gap
			default:
				continue
			}
			all, named = append(all, guess{field, column, score}), true
		}
		if !named && len(values) > 0 && len(t.Headers) <= maxHandMadeColumns && !headerWords().Private.within(foldHeader(header)) {
			if field, confidence := fieldOfValues(values, column); field != "" {
				all = append(all, guess{field, column, byValues + confidence})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	return all
}

// fits reports whether values could be those of a field. It tells "Pedido: 1003" from "Pedido: dos conchas".
func fits(field shop.Field, values []sheet.Cell) bool {
	if len(values) == 0 {
		return true
	}
	switch field {
	case shop.FieldID:
		return share(values, isIdentifier) >= 0.5
	case shop.FieldDate:
		return share(values, func(c sheet.Cell) bool { return readDateCell(c).readable() }) > 0.3
	case shop.FieldTotal:
		return share(values, isAmount) > 0.3
	case shop.FieldQuantity, shop.FieldRating:
		return share(values, func(c sheet.Cell) bool { return readRating(c, "").Valid || readQuantity(c, "").Valid }) > 0.3
	case shop.FieldPhone:
		return share(values, func(c sheet.Cell) bool { return strings.ContainsFunc(c.String(), isDigit) }) > 0
	case shop.FieldProduct: // a bare number may be a product's code
		return share(values, func(c sheet.Cell) bool { return isMoney(c) && !isCode(c) || isDate(c) }) < 0.8
	case shop.FieldComment, shop.FieldName:
		return share(values, func(c sheet.Cell) bool { return isFigureOrDate(c) || isPhone(c) }) < 0.8
	default:
		return true
	}
}

// fieldOfValues recognises a column whose header says nothing. Names are never taken for products or comments.
func fieldOfValues(values []sheet.Cell, column int) (field shop.Field, confidence int) {
	mostly := func(is func(sheet.Cell) bool) bool { return share(values, is) >= 0.8 }
	switch {
	case mostly(isDate):
		return shop.FieldDate, 0
	case mostly(isPhone):
		return shop.FieldPhone, 0
	case mostly(func(c sheet.Cell) bool { return cellWords().Channels.has(fold(c.Text)) }):
		return shop.FieldChannel, 0
	case column == 0 && mostly(isCode) && distinct(values)*10 >= len(values)*9:
		return shop.FieldID, 0
	case mostly(isAmount) && share(values, isMoney) >= 0.5:
		return shop.FieldTotal, min(column, byValues-1) // a total is to the right of its unit price
	case share(values, isSentence) >= 0.5:
		return shop.FieldComment, 0
	}
	return "", 0
}

func share(values []sheet.Cell, is func(sheet.Cell) bool) float64 {
	count := 0
	for _, value := range values {
		if is(value) {
			count++
		}
	}
	return float64(count) / float64(len(values))
}

func distinct(values []sheet.Cell) int {
	seen := map[string]bool{}
	for _, value := range values {
		seen[value.String()] = true
	}
	return len(seen)
}

func isPhone(cell sheet.Cell) bool { return privacy.IsPhone(cell.String()) }

// isDate leaves out the numbers that can be read as one.
func isDate(cell sheet.Cell) bool {
	return !isAmount(cell) && !isPhone(cell) && readDateCell(cell).readable()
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
