package columns

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

const mostStars = 5

var (
	// ratingScales are the usual best ratings. TripAdvisor's pages write four bubbles as 40.
	ratingScales = []float64{mostStars, 10, 50, 100}

	ratingOutOf  = regexp.MustCompile(`(?i)^\D{0,30}?(\d{1,3}(?:[.,]\d\d?)?)\D{0,12}?(?:/|\b(?:de|of|sobre|em)\b)\s*(\d{1,3})(?:[.,]0)?\D*$`)
	ratingInText = regexp.MustCompile(`(?i)^\D*(?:bubble|stars?|rated|rating|calificaci[oó]n|puntuaci[oó]n)[_ :-]*(\d\d?(?:[.,]\d)?)\D*$`)
)

// readRating reads a rating as it is written.
func readRating(cell sheet.Cell, mark shop.DecimalMark) shop.Maybe[float64] {
	rating, _ := readRatingOutOf(cell, mark)
	return rating
}

// readRatingOutOf reads "4", "4/5", "Rated 4.0 out of 5", "★★★★☆" and "Bueno". The scale is 0 unless the cell gives it.
func readRatingOutOf(cell sheet.Cell, mark shop.DecimalMark) (rating shop.Maybe[float64], scale float64) {
	if cell.Kind != sheet.Text || allDigits(cell.Text) {
		return readCount(cell, mark, ratingLimit), 0
	}
	if !strings.ContainsFunc(cell.Text, isDigit) {
		return readStars(cell.Text)
	}
	if found := ratingOutOf.FindStringSubmatch(cell.Text); found != nil {
		cell.Text = found[1]
		scale, _ = strconv.ParseFloat(found[2], 64)
	} else if found := ratingInText.FindStringSubmatch(cell.Text); found != nil {
		cell.Text = found[1]
	}
	return readCount(cell, mark, ratingLimit), scale
}

// readStars reads stars that are drawn, or given in words.
func readStars(text string) (rating shop.Maybe[float64], scale float64) {
	if stars := strings.Count(text, "★") + strings.Count(text, "⭐"); 0 < stars && stars < ratingLimit {
		return shop.Some(float64(stars) + float64(strings.Count(text, "½"))/2), 0
	}
	const longest = 30
	if len(text) > longest || !strings.ContainsFunc(text, unicode.IsLetter) {
		return rating, 0
	}
	folded := fold(text)
	if at := slices.IndexFunc(rowWords().Stars, func(p phrases) bool { return p.has(folded) }); at >= 0 {
		return shop.Some(float64(at + 1)), mostStars
	}
	return rating, 0
}

// starsOf turns a rating into one to five stars. One that is off its scale is missing, and so is a scraper's 0.
func starsOf(cell sheet.Cell, mark shop.DecimalMark, columnScale float64) shop.Maybe[float64] {
	rating, scale := readRatingOutOf(cell, mark)
	if columnScale == 0 || !rating.Valid {
		return rating
	}
	scale = cmp.Or(scale, columnScale)
	if rating.V < 0 || rating.V > scale || rating.V == 0 && scale != 10 {
		return shop.Maybe[float64]{}
	}
	return shop.Some(max(math.Round(rating.V*mostStars/scale*100)/100, 1))
}

// RatingScale returns the smallest scale that holds nine in ten of the sample's ratings, which forgives a slip.
func (t Table) RatingScale(layout Layout) float64 {
	if !layout.Has(shop.FieldRating) {
		return 0
	}
	var ratings []float64
	for _, cell := range t.Values(layout.Column(shop.FieldRating)) {
		if rating, scale := readRatingOutOf(cell, ""); rating.Valid && scale == 0 {
			ratings = append(ratings, rating.V)
		}
	}
	if len(ratings) == 0 {
		return mostStars
	}
	slices.Sort(ratings)
	high := ratings[len(ratings)*9/10]
	if high > ratingScales[1] && ratings[len(ratings)/2] <= mostStars { // 55 among fives
		return mostStars
	}
	return ratingScales[max(slices.IndexFunc(ratingScales, func(scale float64) bool { return high <= scale }), 0)]
}
