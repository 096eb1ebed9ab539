package columns

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// readCount reads a quantity or a rating, as in "3", "1,5 kg" and "5 estrellas". What it cannot read is missing.
func readCount(cell sheet.Cell, mark shop.DecimalMark, limit float64) shop.Maybe[float64] {
	count, ok := cell.Number, cell.Kind == sheet.Number
	if f, isPlain := parsePlainFigure(cell.Text); isPlain && cell.Kind == sheet.Text {
		count, ok = f.withPoint, true
	} else if cell.Kind == sheet.Text {
		text, negative := strings.CutPrefix(normalizeDigits(cell.Text), "-")
		rest := strings.TrimLeft(text, "0123456789.,Ee+")
		var f figure
		digits := text[:len(text)-len(rest)]
		if strings.IndexAny(digits, ".,") == 0 { // .5
			digits = "0" + digits
		}
		f, ok = parseDigits(digits)
		ok = ok && !strings.ContainsFunc(rest, isDigit)
		count = f.value(mark)
		if negative {
			count = -count
		}
	}
	if !ok || math.Abs(count) >= limit {
		return shop.Maybe[float64]{}
	}
	return shop.Some(math.Round(count*1e6)/1e6 + 0) // adding zero turns -0 into 0
}

// readQuantity also reads "x3", "1/2" and "1½".
func readQuantity(cell sheet.Cell, mark shop.DecimalMark) shop.Maybe[float64] {
	if !allDigits(cell.Text) {
		cell.Text = strings.TrimLeft(cell.Text, " xX×")
		if fraction, ok := parseFraction(cell.Text); ok {
			return shop.Some(fraction)
		}
	}
	return readCount(cell, mark, quantityLimit)
}

var (
	spacedFractions = strings.NewReplacer("¼", " 1/4", "½", " 1/2", "¾", " 3/4") // or "1½" would be eleven halves
	fractionPattern = regexp.MustCompile(`^\s*(?:(\d{1,3})\s+(?:y\s+)?)?(\d{1,2})/(\d{1,2})\D*$`)
)

func parseFraction(text string) (float64, bool) {
	if !strings.ContainsAny(text, "/¼½¾") {
		return 0, false
	}
	found := fractionPattern.FindStringSubmatch(spacedFractions.Replace(text))
	if found == nil {
		return 0, false
	}
	at := func(i int) float64 { n, _ := strconv.ParseFloat(found[i], 64); return n }
	return at(1) + at(2)/at(3), 0 < at(2) && at(2) < at(3)
}
