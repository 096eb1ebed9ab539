package columns

import (
	"math"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// readCount reads a quantity or a rating, as in "3", "1,5 kg" and "5 estrellas". What it cannot read is missing.
func readCount(cell sheet.Cell, mark shop.DecimalMark, limit float64) shop.Maybe[float64] {
	count, ok := cell.Number, cell.Kind == sheet.Number
	if cell.Kind == sheet.Text {
		text, negative := strings.CutPrefix(plainFigures(cell.Text), "-")
		rest := strings.TrimLeft(text, "0123456789.,Ee+")
		var f figure
		f, ok = parseDigits(text[:len(text)-len(rest)])
		ok = ok && !strings.ContainsFunc(rest, isDigit)
		if count = f.value(mark); negative {
			count = -count
		}
	}
	if !ok || math.Abs(count) >= limit {
		return shop.Maybe[float64]{}
	}
	return shop.Some(math.Round(count*1e6)/1e6 + 0) // adding zero turns -0 into 0
}

// readQuantity also reads "1/2".
func readQuantity(cell sheet.Cell, mark shop.DecimalMark) shop.Maybe[float64] {
	if parts, rest := cutNumber(cell.Text); parts > 0 && strings.HasPrefix(rest, "/") {
		if whole, _ := cutNumber(rest[1:]); whole > parts {
			return shop.Some(float64(parts) / float64(whole))
		}
	}
	return readCount(cell, mark, quantityLimit)
}

// readRating also reads "4/5".
func readRating(cell sheet.Cell, mark shop.DecimalMark) shop.Maybe[float64] {
	cell.Text, _, _ = strings.Cut(cell.Text, "/")
	return readCount(cell, mark, ratingLimit)
}
