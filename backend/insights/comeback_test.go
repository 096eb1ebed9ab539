package insights_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/sample"
)

// mixedCustomers come from every few days to twice a year. One visit in eight has a complaint, and that share of
// the complaints is the customer's last visit.
func mixedCustomers(random *rand.Rand, leaving float64) string {
	var rows strings.Builder
	for who := range 300 {
		gap := 8 << (who % 5)
		for day := random.IntN(250); day <= 280; day += 1 + random.IntN(2*gap) {
			comment := "Bien"
			if random.IntN(8) == 0 {
				comment = "Mal"
			}
			rows.WriteString(visitRow(who, day, comment))
			if comment == "Mal" && random.Float64() < leaving {
				break
			}
		}
	}
	return rows.String()
}

func TestPlantedLeavingAfterAComplaintIsFound(t *testing.T) {
	s := customerScene(t, mixedCustomers(rand.New(rand.NewPCG(1, 2)), 0.4))
	comeback := s.customers(insights.CustomerQuery{}).Comeback
	t.Log(comeback.Sentence)
	same(t, "verdict", comeback.Verdict, insights.ComeBackLess)
}

func TestShuffledComplaintsSeldomChangeWhoComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s := customerScene(t, mixedCustomers(random, 0))
	comments := must(s.engine.Comments(t.Context(), insights.Filter{}, 0, 10_000)).Comments
	const rounds = 40
	claims := 0
	for range rounds {
		var complaints []sample.Order
		for _, n := range random.Perm(len(comments))[:len(comments)/8] {
			complaints = append(complaints, sample.Order{ID: comments[n].Order, Topic: "producto", Tone: "negativo"})
		}
		s.label("claude_labels", "%", "producto", "positivo")
		s.write("corrections", "DELETE FROM corrections")
		s.correct(complaints)
		if s.customers(insights.CustomerQuery{}).Comeback.Verdict != insights.ComeBackUnclear {
			claims++
		}
	}
	t.Logf("%d of %d shuffles show a difference", claims, rounds)
	if claims > rounds/10 {
		t.Error("that is more than chance allows")
	}
}

// Here only the weekly customers complain, and all of them return. A plain comparison would credit the complaints.
func TestFrequentCustomersAreComparedWithTheirLike(t *testing.T) {
	var rows []string
	for who := range 40 {
		rows = append(rows, visitRows(who, 0, 35, 7), visitRow(who, 42, "Mal"), visitRows(who, 49, 280, 7))
	}
	for who := range 400 {
		rows = append(rows, visitRow(100+who, who%200, ""))
	}
	comeback := customerScene(t, rows...).customers(insights.CustomerQuery{}).Comeback
	same(t, "verdict", comeback.Verdict, insights.ComeBackUnclear)
	same(t, "after a complaint", comeback.AfterComplaint, insights.Share{Count: 40, Of: 40})
	same(t, "after none", comeback.AfterNone, 1)
}

func TestAComparisonNeedsEnoughComplaintsWithTimeToReturn(t *testing.T) {
	for _, c := range []struct {
		customers, day int
		shown          bool
	}{{30, 220, true}, {29, 220, false}, {30, 221, false}} {
		var rows []string
		for who := range c.customers {
			rows = append(rows, visitRow(who, c.day, "Mal"), visitRows(100+who, 0, 10, 10))
		}
		if got := customerScene(t, rows...).customers(insights.CustomerQuery{}).Comeback; (got != nil) != c.shown {
			t.Errorf("%d complaints on day %d: %+v", c.customers, c.day, got)
		}
	}
}
