package columns

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tanda/backend/sheet"
)

// textOf gives one spelling to text that differs only in how a program saved it.
func textOf(cell sheet.Cell) string {
	if cell.Kind == sheet.Empty || cell.Kind == sheet.Error {
		return ""
	}
	text := strings.TrimSpace(cell.String())
	if isLatin(text) {
		return text
	}
	return norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(text, "\x00", "")))
}

// isLatin reports that a text has no NUL and nothing from the combining accents up, which spares most the normalising.
func isLatin(text string) bool {
	const firstCombining = 0xcc // in UTF-8
	for i := range len(text) {
		if text[i] == 0 || text[i] >= firstCombining {
			return false
		}
	}
	return true
}

// normalizeDigits turns full-width digits and special spaces into the usual ones.
func normalizeDigits(text string) string {
	if !isASCII(text) {
		text = norm.NFKC.String(text)
	}
	return strings.TrimSpace(text)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// numberOf reads an order's id, without the apostrophe or the ".0" that programs add to it.
func numberOf(cell sheet.Cell) string {
	number := strings.TrimPrefix(textOf(cell), "'")
	if isBlank(cell) || !strings.ContainsFunc(number, isDigit) && cellWords().NoID.has(fold(number)) {
		return ""
	}
	if whole, isFloat := strings.CutSuffix(number, ".0"); isFloat && allDigits(whole) {
		return whole
	}
	return number
}

var scientific = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d\d$`)

func roundedByExcel(number string) bool {
	return strings.Contains(number, "+") && scientific.MatchString(number)
}

func textsOf(row sheet.Row, columns []int) (texts []string) {
	for _, column := range columns {
		if text := textOf(cellAt(row, column)); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func allDigits(text string) bool {
	_, rest := cutDigits(text)
	return rest == ""
}

func cutDigits(text string) (digits, rest string) {
	end := 0
	for end < len(text) && isDigit(rune(text[end])) {
		end++
	}
	return text[:end], text[end:]
}

// cutNumber takes the digits at the start of a text, or gives -1 if there are none.
func cutNumber(text string) (number int, rest string) {
	digits, rest := cutDigits(text)
	if digits == "" {
		return -1, rest
	}
	number, err := strconv.Atoi(digits)
	if err != nil {
		return -1, rest
	}
	return number, rest
}

// withTitle puts a review's title before its text, unless the title is only the text's first words.
func withTitle(title, text string) string {
	switch opening := strings.TrimRight(title, ".… "); {
	case strings.HasPrefix(text, opening):
		return cmp.Or(text, title)
	case text == "":
		return title
	case strings.TrimRight(title, ".!?…:") != title:
		return title + " " + text
	}
	return title + ". " + text
}
