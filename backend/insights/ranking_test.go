package insights_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// review is an order with a comment, and the mentions that the rules are to have found in it.
type review struct {
	day                    int // counted from Monday 1 January 2018
	product, channel, text string
	mentions               []shop.Mention
}

var praise = shop.Mention{Label: shop.Label{Topic: shop.TopicProduct, Tone: shop.Positive}}

// complaint leaves its topic for the catalog to mend.
func complaint(problem string, start, end int) shop.Mention {
	return shop.Mention{Label: shop.Label{Topic: shop.TopicOther, Tone: shop.Negative}, Problem: problem, Start: start, End: end}
}

func naming(problem string, days ...int) (reviews []review) {
	for i, day := range days {
		text := fmt.Sprintf("%s %d %d", problem, day, i)
		reviews = append(reviews, review{day: day, text: text, mentions: []shop.Mention{complaint(problem, 0, len(text))}})
	}
	return reviews
}

// reviewScene gives every review the main label of praise for the product.
func reviewScene(t testing.TB, reviews ...[]review) *scene {
	t.Helper()
	rows, lists := [][]string{{"Pedido", "Fecha", "Producto", "Canal", "Comentario"}}, map[string]shop.StoredMentions{}
	for i, r := range slices.Concat(reviews...) {
		date := time.Date(2018, 1, 1+r.day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		rows, lists[r.text] = append(rows, []string{strconv.Itoa(i + 1), date, r.product, r.channel, r.text}), shop.StoreMentions(r.mentions)
	}
	var sheet strings.Builder
	if err := csv.NewWriter(&sheet).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	s := newScene(t, sheet.String())
	s.write("labels", `WITH lists AS MATERIALIZED (SELECT key, value FROM json_each(?))
		INSERT INTO rule_labels (text_id, topic, tone, revision, mentions)
		SELECT id, 'producto', 'positivo', 1, value FROM lists JOIN texts ON body = key`, string(must(json.Marshal(lists))))
	return s
}

func (s *scene) ranking() string {
	var keys []string
	for _, p := range s.overview(insights.Filter{}).Problems {
		keys = append(keys, fmt.Sprintf("%s:%d", p.Key, p.Comments))
	}
	return strings.Join(keys, " ")
}

func TestAComplaintInsidePraiseCountsOnce(t *testing.T) {
	const text = "😀 Qué rico, pero lento y más lento"
	at := strings.Index(text, "lento")
	s := reviewScene(t, []review{{text: text, mentions: []shop.Mention{complaint("espera", at, at+5), complaint("espera", 0, 0)}}})
	o := s.overview(insights.Filter{})
	same(t, "topics", o.Topics, []insights.TopicCount{
		{Topic: shop.TopicProduct, ToneCount: insights.ToneCount{Comments: 1, Labelled: 1, Positive: 1}},
		{Topic: shop.TopicService, ToneCount: insights.ToneCount{Comments: 1, Labelled: 1, Negative: 1}},
	})
	same(t, "ranking", s.ranking(), "espera:1")
	same(t, "quote", o.Problems[0].Quotes[0].Text, "lento")
	same(t, "kept", o.Strengths[0].Topic, shop.TopicProduct)
	same(t, "listed", o.FewComplaints[0].Mentions[0], insights.CommentMention{
		Topic: shop.TopicService, Tone: shop.Negative, Problem: "espera", Quote: "lento", Start: 18, End: 23,
	})
}

func TestRanking(t *testing.T) {
	for _, c := range []struct {
		name, want string
		urgent     int
		reviews    [][]review
	}{
		{"recent comments weigh more", "frio:2 caro:4", 0, [][]review{naming("caro", 1, 2, 3, 4), naming("frio", 199, 200)}},
		{"a recent urgent one leads", "plagas:1 caro:6", 1, [][]review{naming("caro", 200, 200, 200, 200, 200, 200), naming("plagas", 156)}},
		{"a day later it does not", "caro:6 plagas:1", 0, [][]review{naming("caro", 200, 200, 200, 200, 200, 200), naming("plagas", 155)}},
		{"but still weighs more", "plagas:1 caro:2", 0, [][]review{naming("caro", 200, 200), naming("plagas", 155)}},
		{"a mistyped year is not recent", "caro:3 plagas:1", 0, [][]review{naming("caro", 200, 200, 200), naming("plagas", 20_000)}},
	} {
		s := reviewScene(t, c.reviews...)
		same(t, c.name, s.ranking(), c.want)
		same(t, c.name+": urgent comments", len(must(s.engine.RecentUrgent(t.Context()))), c.urgent)
	}
}

func TestHerChangesReachTheRanking(t *testing.T) {
	s := reviewScene(t, naming("caro", 1, 2), naming("cobro", 3), naming("frio", 4))
	same(t, "at first", s.ranking(), "caro:2 frio:1 cobro:1")
	s.write("corrections", `INSERT INTO problems (key, topic, retired, merged_into) VALUES ('cobro', 'precio', 0, 'caro'), ('frio', 'producto', 1, '')`)
	same(t, "merged and retired", s.ranking(), "caro:3")
	same(t, "the merged key", s.orders(insights.Filter{Problem: "cobro"}), "3 2 1")
	s.write("corrections", `INSERT INTO owner_labels (text_id, topic, tone, revision, mentions)
		SELECT id, 'producto', 'positivo', 1, '-' FROM texts WHERE body LIKE 'cobro%'`)
	same(t, "a mention removed", s.ranking(), "caro:2")
	if _, err := s.engine.Comments(t.Context(), insights.Filter{Problem: "carro"}, 0, 1); err == nil {
		t.Error("a misspelt problem passed for one with no comments")
	}
	if _, err := s.engine.Problems(t.Context(), insights.Filter{Topic: "precios"}, words.Spanish); err == nil {
		t.Error("a misspelt topic passed for one with no problems")
	}
}

func TestQuotesDifferAndSaySomething(t *testing.T) {
	var reviews []review
	for day, text := range []string{
		"Esperamos media hora por dos cafés", "La fila llegaba hasta la esquina", "Tardaron mucho en traer la cuenta",
		"Tardaron mucho en traer la carta", "¡TARDARON mucho en traer la carta!", "Lento",
	} {
		reviews = append(reviews, review{day: day, text: text, mentions: []shop.Mention{complaint("espera", 0, len(text))}})
	}
	var got []string
	for _, quote := range reviewScene(t, reviews).overview(insights.Filter{}).Problems[0].Quotes {
		got = append(got, quote.Date+" "+quote.Text)
	}
	same(t, "quotes", got, []string{
		"2018-01-05 ¡TARDARON mucho en traer la carta!", "2018-01-02 La fila llegaba hasta la esquina", "2018-01-01 Esperamos media hora por dos cafés",
	})
}

func TestFewCommentsGetLongerPeriods(t *testing.T) {
	for _, c := range []struct {
		days, every int
		first       string
	}{{365, 2, "2018-01"}, {365, 7, "2018-Q1"}, {4 * 365, 20, "2018"}, {120, 20, "2018-01"}} {
		var days []int
		for day := 0; day < c.days; day += c.every {
			days = append(days, day)
		}
		o := reviewScene(t, naming("caro", days...)).overview(insights.Filter{})
		same(t, fmt.Sprint(c), o.Periods[0].Period.Period, c.first)
		same(t, "complaints are listed only if few", len(o.FewComplaints) > 0, len(days) <= 8)
	}
}
