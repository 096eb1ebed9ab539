package sheet

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// numberFormat is what a cell's format says that its number means.
type numberFormat struct {
	meaning meaning
	mask    string // of a padded id: its literal text, with digitSlot for each digit
}

type meaning uint8

const (
	quantity meaning = iota
	day
	timeOfDay
	duration
	paddedID
)

const (
	digitSlot        = "\x00"
	secondsPerDay    = 24 * 60 * 60
	lastSerial       = 2_958_465 // 9999-12-31
	afterLeapDay1900 = 61        // Excel counts a 29 February that never was
	maxFormatCode    = 255       // as in Excel
)

// builtInFormats are the dates and times that a file names by number alone (ECMA-376 part 1, 18.8.30).
var builtInFormats = func() map[int]numberFormat {
	formats := map[int]numberFormat{}
	for meaning, ids := range map[meaning][]int{
		day:       {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81},
		timeOfDay: {18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80},
		duration:  {46, 79},
	} {
		for _, id := range ids {
			formats[id] = numberFormat{meaning: meaning}
		}
	}
	return formats
}()

// translatedGeneral is how some programs write "General". Its letters are no days and seconds.
var translatedGeneral = []string{"Estándar", "Standard"}

// A date's letters come in pairs somewhere, unlike those of a currency that an exporter left unquoted, as in "0.00 MXN".
var pairedLetters = regexp.MustCompile(`yy|mm|dd|ss`)

// parseNumberFormat goes by a code's first section, which is that of positive numbers.
func parseNumberFormat(code string) numberFormat {
	if len(code) > maxFormatCode || slices.Contains(translatedGeneral, code) {
		return numberFormat{}
	}
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	if len(sections) == 0 {
		return numberFormat{}
	}
	var dateLetters, mask string
	onlyZeros := true
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeElapsedDateTimes:
			return numberFormat{meaning: duration}
		case nfp.TokenTypeDateTimes:
			dateLetters += strings.ToLower(token.TValue)
		case nfp.TokenTypeZeroPlaceHolder:
			mask += strings.Repeat(digitSlot, len(token.TValue))
		case nfp.TokenTypeLiteral:
			mask += token.TValue
		case nfp.TokenTypeColor:
		default:
			onlyZeros = false
		}
	}
	switch {
	case dateLetters != "" && strings.Contains(mask, digitSlot) && !pairedLetters.MatchString(dateLetters):
		return numberFormat{}
	case strings.ContainsAny(dateLetters, "yd"):
		return numberFormat{meaning: day}
	case strings.ContainsAny(dateLetters, "hs"):
		return numberFormat{meaning: timeOfDay}
	case strings.Contains(dateLetters, "m"):
		return numberFormat{meaning: day}
	case onlyZeros && strings.Count(mask, digitSlot) > 1:
		return numberFormat{meaning: paddedID, mask: mask}
	default:
		return numberFormat{}
	}
}

// cellStyles are the number formats of a workbook, by a cell's style.
type cellStyles []numberFormat

// at gives a style that the workbook lacks no meaning of its own.
func (s cellStyles) at(style int) numberFormat {
	if style >= len(s) {
		return numberFormat{}
	}
	return s[style]
}

// cell gives n its meaning. A number that cannot have that meaning stays a number.
func (f numberFormat) cell(n float64, from1904 bool) Cell {
	if f.meaning == paddedID && n >= 0 && n == math.Trunc(n) {
		return Cell{Kind: Text, Text: f.pad(plainNumber(n))}
	}
	if f.meaning == quantity || f.meaning == paddedID || n < 0 || n >= lastSerial+1 {
		return Cell{Kind: Number, Number: n}
	}
	seconds := int64(math.Round(n * secondsPerDay))
	days, clock := seconds/secondsPerDay, time.Duration(seconds%secondsPerDay)*time.Second
	switch {
	case f.meaning == duration:
		return Cell{Kind: Clock, Time: dayZero.AddDate(0, 0, int(days)).Add(clock)}
	case f.meaning == timeOfDay, days == 0 && !from1904:
		return Cell{Kind: Clock, Time: dayZero.Add(clock)}
	case days > afterLeapDay1900 && !from1904: // the usual date, in a tenth of excelize's time
		return Cell{Kind: Date, Time: time.Unix(dayZero.Unix()+seconds, 0).UTC()}
	default:
		midnight, _ := excelize.ExcelDateToTime(float64(days), from1904) // only a negative number fails
		return Cell{Kind: Date, Time: midnight.Add(clock)}
	}
}

// pad fills the mask from the right. Its first slot takes the digits that are left over.
func (f numberFormat) pad(digits string) string {
	literals := strings.Split(f.mask, digitSlot)
	slots := len(literals) - 1
	digits = strings.Repeat("0", max(slots-len(digits), 0)) + digits
	for i := range slices.Backward(literals[2:]) {
		last := len(digits) - 1
		literals[i+2], digits = digits[last:]+literals[i+2], digits[:last]
	}
	literals[0] += digits
	return strings.Join(literals, "")
}
