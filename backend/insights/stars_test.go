package insights_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

const (
	reviewHeader = "Autor,Fecha,Calificación,Reseña\n"
	ratedOrders  = `Pedido,Fecha,Producto,Total,Calificación,Comentario
P-1,2026-01-13,Concha,10,5,Muy rico
P-1,2026-01-13,Dona,10,5,Muy rico
P-1,2026-01-13,Rol,10,5,Muy rico
P-2,2026-01-14,Concha,10,2,
P-2,2026-01-14,Dona,20,,Llegó tarde
P-3,2026-03-15,Rol,10,2,
P-4,2026-03-16,Rol,10,,Regular
`
)

// rating is a date, its stars and a text.
type rating struct {
	date  string
	stars int
	text  string
}

func ratedScene(t *testing.T, reviews ...rating) *scene {
	t.Helper()
	var sheet strings.Builder
	for i, r := range reviews {
		fmt.Fprintf(&sheet, "Autor %d,%s,%d,%s\n", i, r.date, r.stars, r.text)
	}
	return newScene(t, reviewHeader+sheet.String())
}

func spreadOf(stars *insights.Stars) (ratings []int) {
	for _, count := range stars.Spread {
		ratings = append(ratings, count.Ratings)
	}
	return ratings
}

func TestAnOrdersRatingCountsOnceWithOrWithoutText(t *testing.T) {
	s := newScene(t, ratedOrders)
	stars := s.overview(insights.Filter{}).Stars
	same(t, "rating", stars.Rating, insights.Rating{Ratings: 3, Mean: 3})
	same(t, "spread", spreadOf(stars), []int{1, 0, 0, 2, 0})
	for _, count := range stars.Spread {
		same(t, "comments behind a bar", s.comments(count.Filter).Total, count.Comments)
	}
	for month, want := range []insights.Rating{{Ratings: 2, Mean: 3.5}, {}, {Ratings: 1, Mean: 2}} {
		same(t, "month", stars.Periods[month].Rating, want)
	}
	same(t, "one product", s.overview(insights.Filter{Product: "Dona"}).Stars.Rating, insights.Rating{Ratings: 2, Mean: 3.5})
	same(t, "whole orders of two stars", s.overview(insights.Filter{Stars: 2}).Headline.SalesCents, 4000)
	same(t, "stars of a comment on another line", s.comments(insights.Filter{Search: "tarde"}).Comments[0].Stars, 2)
	same(t, "comments with stars", s.orders(insights.Filter{Rated: true}), "P-2 P-1")
	same(t, "no ratings", s.overview(insights.Filter{From: "2026-03-16"}).Stars, nil)
}

func TestRatingsOnAnotherScaleAreNoStars(t *testing.T) {
	s := newScene(t, ratedOrders)
	s.write("orders", "UPDATE lines SET rating = rating * 2")
	o := s.overview(insights.Filter{})
	same(t, "stars", o.Stars, nil)
	same(t, "offered", o.Choices.HasStars, false)
}

func TestAFilterOfImpossibleStarsIsRefused(t *testing.T) {
	s := newScene(t, ratedOrders)
	for _, stars := range []int{-1, 6} {
		_, err := s.engine.Comments(t.Context(), insights.Filter{Stars: stars}, 0, 1)
		if shop.CodeOf(err) != shop.Usage || !strings.Contains(words.English.Explain(err), "from 1 to 5") {
			t.Errorf("%d stars: got %v", stars, err)
		}
	}
}

func TestARatingKnownOnlyToTheYearIsInTheMeanAndInNoMonth(t *testing.T) {
	s := ratedScene(t, rating{"2026-01-13", 5, ""}, rating{"2026-02-13", 3, ""}, rating{"2026-02-14", 1, ""})
	s.write("orders", "UPDATE lines SET date_precision = 'year' WHERE rating = 1")
	stars := s.overview(insights.Filter{}).Stars
	same(t, "rating", stars.Rating, insights.Rating{Ratings: 3, Mean: 3})
	same(t, "February", stars.Periods[1].Rating, insights.Rating{Ratings: 1, Mean: 3})
	same(t, "left out", stars.OutOfPeriod, 1)
}

func TestAMonthOfOneRatingIsMarkedOnlyBesideFullOnes(t *testing.T) {
	for others, want := range map[int]bool{2: false, 20: true} {
		s := ratedScene(t, append(slices.Repeat([]rating{{"2026-02-13", 5, ""}}, others), rating{"2026-01-13", 1, ""})...)
		periods := s.overview(insights.Filter{}).Stars.Periods
		same(t, "few", []bool{periods[0].Few, periods[1].Few}, []bool{want, false})
	}
}

func TestAProblemsStarsAreSetAgainstTheRestWhenThereAreEnough(t *testing.T) {
	var reviews []rating
	for i := range 5 {
		reviews = append(reviews, rating{"2026-03-13", 1 + i%2, "Llegó tarde"}, rating{"2026-03-14", 5, ""})
	}
	s := ratedScene(t, append(reviews, rating{"2026-03-15", 2, "Muy caro"})...)
	s.write("labels", `INSERT INTO claude_labels (text_id, topic, tone, revision, mentions) SELECT id, 'otro', 'negativo', 1,
		iif(body LIKE '%tarde', 'entrega,negativo,entrega_tarde,0,4', 'precio,negativo,caro,0,3') FROM texts`)

	problems := s.overview(insights.Filter{}).Problems
	late := problems[0].Stars
	same(t, "naming", late.Naming, insights.Rating{Ratings: 5, Mean: 1.4})
	same(t, "rest", late.Rest, insights.Rating{Ratings: 6, Mean: 4.5})
	same(t, "title", late.Title, "1.4 estrellas; el resto, 4.5")
	same(t, "comments behind it", s.comments(late.Filter).Total, 5)
	same(t, "a problem named once", problems[1].Stars, nil)
	same(t, "with no rest", s.overview(insights.Filter{Problem: "entrega_tarde"}).Problems[0].Stars, nil)
}

func TestAToneAtOddsWithItsStarsIsToReviewUntilSheDecides(t *testing.T) {
	s := ratedScene(t, rating{"2026-03-13", 1, "Rico"}, rating{"2026-03-14", 5, "Rico"}, rating{"2026-03-15", 3, "Rico"},
		rating{"2026-03-16", 5, "Duro"}, rating{"2026-03-17", 4, "Duro"}, rating{"2026-03-18", 1, "Duro"})
	s.label("rule_labels", "Rico", "producto", "positivo")
	s.label("claude_labels", "Duro", "producto", "negativo")
	listed := func() (found []string) {
		for _, c := range s.comments(insights.Filter{Review: true}).Comments {
			found = append(found, fmt.Sprint(c.Text, " ", c.Stars, " ", c.Contradicts))
		}
		same(t, "count on Results", s.overview(insights.Filter{}).Headline.Review, len(found))
		return found
	}
	same(t, "list", listed(), []string{"Duro 5 true", "Rico 1 true"})

	first := s.comments(insights.Filter{Review: true}).Comments[0]
	must(s.db.Corrections().Correct(t.Context(), shop.Correction{Line: first.Line, Label: shop.Label{Topic: first.Topic, Tone: first.Tone}}))
	same(t, "after she confirms one", listed(), []string{"Rico 1 true"})
}

func TestAFallOfTheStarsIsToldAndChanceIsNot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	usual, bad := []int{5, 5, 5, 5, 5, 4, 4, 4, 3, 1}, []int{5, 4, 3, 2, 1, 1}
	var reviews []rating
	for i := range 240 {
		month, drawn := 1+i/30, usual
		if month == 8 {
			drawn = bad
		}
		reviews = append(reviews, rating{fmt.Sprintf("2025-%02d-15", month), drawn[random.IntN(len(drawn))], ""})
	}
	s := ratedScene(t, reviews...)
	trend := s.overview(insights.Filter{}).Stars.Trend
	if trend == nil || trend.Rose || trend.Latest.Ratings != 30 || !strings.HasSuffix(trend.Title, "en agosto de 2025") {
		t.Fatalf("got %+v", trend)
	}

	told := 0
	for range 40 {
		random.Shuffle(len(reviews), func(a, b int) { reviews[a].stars, reviews[b].stars = reviews[b].stars, reviews[a].stars })
		var digits strings.Builder
		for _, r := range reviews {
			fmt.Fprint(&digits, r.stars)
		}
		s.write("orders", "UPDATE lines SET rating = substr(?, id, 1)", digits.String())
		if s.overview(insights.Filter{}).Stars.Trend != nil {
			told++
		}
	}
	if told > 1 {
		t.Errorf("%d of 40 shuffles have a trend", told)
	}
}
