package columns

import (
	"fmt"
	"strings"
	"testing"

	"tanda/backend/shop"
)

func TestRatingsBecomeOneToFiveStars(t *testing.T) {
	for written, want := range map[string]string{
		"5 estrellas|1 estrella|4,5 estrellas":            "5 1 4.5",
		"4/5|8/10|3 de 5|Rated 4.0 out of 5|4 stars of 5": "4 4 3 4 4",
		"★★★★☆|⭐⭐":                                        "4 2",
		"10|7|4|0":                                        "5 3.5 2 1",
		"50|40|10":                                        "5 4 1",
		"<span class=ui_bubble_rating bubble_50></span>|bubble_30": "5 3",
		"FIVE|Muy malo|Regular|Buena|Quizá":                        "5 1 3 4 0",
		"5|4|55|0":                                                 "5 4 0 0",
	} {
		table := peek(t, "", dated("Calificación", `"`+strings.ReplaceAll(written, "|", `"|"`)+`"`))
		layout := table.Map(Mapping{shop.FieldRating: "Calificación"}, nil)
		layout.RowRules.RatingScale = table.RatingScale(layout)
		var got []string
		reader := NewReader(layout, Conventions{}, &Evidence{})
		for _, row := range table.Sample {
			got = append(got, fmt.Sprint(reader.Read(row).Rating.V))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", written, got, want)
		}
	}
}

func TestATitleOpensItsReview(t *testing.T) {
	for _, c := range []struct{ title, text, want string }{
		{"Rico", "Llegó tarde", "Rico. Llegó tarde"},
		{"¡Rico!", "Llegó tarde", "¡Rico! Llegó tarde"},
		{"Llegó tarde y…", "Llegó tarde y frío", "Llegó tarde y frío"},
		{"Rico", "", "Rico"},
		{"", "Llegó tarde", "Llegó tarde"},
	} {
		if got := withTitle(c.title, c.text); got != c.want {
			t.Errorf("%q and %q gave %q", c.title, c.text, got)
		}
	}
}
