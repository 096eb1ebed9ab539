package insights_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/shop"
)

// plantedReviews is a year in which slowness gathers on Saturdays, cold in a product, lateness in a channel
// and bad taste in a dish, and in whose last two months prices become a problem.
func plantedReviews(random *rand.Rand, count int) []review {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	reviews := make([]review, count)
	for i := range reviews {
		dish := pick("tacos", "la sopa", "pizza", "el flan", "algo")
		r := review{
			day: random.IntN(365), product: pick("Menú", "Combo", "Desayuno", "Cena"), channel: pick("Web", "Mostrador", "App"),
			text: fmt.Sprintf("Pedí %s, visita %d", dish, i), mentions: []shop.Mention{praise},
		}
		for _, plant := range []struct {
			problem string
			here    bool
		}{
			{"espera", r.day%7 == 5}, {"frio", r.product == "Combo"}, {"entrega_tarde", r.channel == "App"},
			{"sabor", dish == "tacos"}, {"caro", r.day >= 304}, {"trato", false},
		} {
			if chance := random.Float64(); chance < 0.04 || plant.here && chance < 0.35 {
				r.mentions = append(r.mentions, complaint(plant.problem, 0, len(r.text)))
			}
		}
		reviews[i] = r
	}
	return reviews
}

func claims(o insights.Overview) (found []string) {
	for _, p := range o.Problems {
		for _, c := range p.Clusters {
			found = append(found, p.Key+" "+c.Name)
		}
		if p.Trend != nil {
			found = append(found, fmt.Sprint(p.Key, " rose: ", p.Trend.Rose))
		}
	}
	slices.Sort(found)
	return found
}

//tanda:race
func TestPlantedClustersAndTrendsAreFound(t *testing.T) {
	s := reviewScene(t, plantedReviews(rand.New(rand.NewPCG(1, 1)), 500))
	same(t, "claims", claims(s.overview(insights.Filter{})),
		[]string{"caro rose: true", "entrega_tarde App", "espera sábado", "frio Combo", "sabor taco"})
}

func TestShuffledMentionsSeldomShowAny(t *testing.T) {
	const shuffles = 100
	random := rand.New(rand.NewPCG(2, 2))
	reviews := plantedReviews(random, 500)
	s, misled := reviewScene(t, reviews), 0
	lists := make([]shop.StoredMentions, len(reviews))
	for i, r := range reviews {
		lists[i] = shop.StoreMentions(r.mentions)
	}
	for range shuffles {
		random.Shuffle(len(lists), func(i, j int) { lists[i], lists[j] = lists[j], lists[i] })
		s.write("labels", "UPDATE rule_labels SET mentions = value FROM json_each(?) WHERE text_id = key + 1", string(must(json.Marshal(lists))))
		if len(claims(s.overview(insights.Filter{}))) > 0 {
			misled++
		}
	}
	t.Logf("%d of %d shuffles show a trend or a cluster", misled, shuffles)
	if misled > shuffles/10 {
		t.Error("that is more than two families of tests at 5% allow")
	}
}

func TestAChangeOfReaderIsNoTrend(t *testing.T) {
	var reviews []review
	for day := range 365 {
		reviews = append(reviews, review{day: day, text: fmt.Sprint("visita ", day)})
	}
	s := reviewScene(t, reviews)
	// Claude labelled them all, but gave mentions only to the latest.
	s.write("labels", `INSERT INTO claude_labels (text_id, topic, tone, revision, mentions)
		SELECT id, 'producto', 'positivo', 1, iif(id > 300, 'precio,negativo,caro,0,0', '') FROM texts`)
	o := s.overview(insights.Filter{})
	same(t, "claims", claims(o), nil)
	same(t, "a change", slices.ContainsFunc(o.Findings, func(f insights.Finding) bool { return f.Against != nil }), false)
}

func TestEveryNumberOpensItsComments(t *testing.T) {
	for seed, count := range []int{6, 50, 500} {
		s := reviewScene(t, plantedReviews(rand.New(rand.NewPCG(uint64(seed), 3)), count))
		s.label("claude_labels", "%1", shop.TopicService, shop.Negative)
		s.label("owner_labels", "%22", shop.TopicPrice, shop.Neutral)
		s.write("labels", "UPDATE claude_labels SET mentions = 'limpieza,negativo,plagas,0,4;producto,neutro,,0,0' WHERE text_id % 3 = 0")
		for _, f := range []insights.Filter{
			{}, {From: "2018-02-10", To: "2018-11-20"}, {Product: "combo"}, {Channel: "App", Weekday: 6}, {Search: "sopa"},
			{Topic: shop.TopicService}, {Tone: shop.Positive}, {Problem: "frio"}, {Dish: "taco"},
		} {
			s.checkNumbers(f)
		}
	}
}

func (s *scene) checkNumbers(f insights.Filter) {
	opens := func(count int, filter insights.Filter) {
		if got := must(s.engine.Comments(s.Context(), filter, 0, 0)).Total; got != count {
			s.Errorf("under %+v, a count of %d opens %d comments with %+v", f, count, got, filter)
		}
	}
	o := s.overview(f)
	for _, p := range o.Problems {
		opens(p.Comments, p.Filter)
		for _, c := range s.comments(p.Filter).Comments {
			if !slices.ContainsFunc(c.Mentions, func(m insights.CommentMention) bool { return m.Problem == p.Key }) {
				s.Errorf("%s opens a comment that does not name it: %+v", p.Key, c)
			}
		}
		for _, point := range p.Series {
			opens(point.Count, point.Filter)
		}
		for _, c := range p.Clusters {
			opens(c.Share.Count, c.Filter)
		}
		for _, quote := range p.Quotes {
			opens(1, quote.Filter)
		}
		if p.Trend != nil {
			opens(p.Trend.Share.Count, p.Trend.Filter)
		}
	}
	for _, strength := range o.Strengths {
		opens(strength.Comments, strength.Filter)
	}
	for _, finding := range o.Findings {
		opens(finding.Share.Count, finding.Filter)
	}
	for _, period := range o.Periods {
		opens(period.Comments, period.Filter)
		for _, topic := range period.Topics {
			part := period.Filter
			part.Topic, part.MainTone = topic.Topic, f.Tone
			for tone, count := range map[shop.Tone]int{"": topic.Comments, shop.Positive: topic.Positive, shop.Negative: topic.Negative} {
				part.Tone = tone
				opens(count, part)
			}
		}
	}
}
