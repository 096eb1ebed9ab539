package insights_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tanda/backend/insights"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/words"
)

func changesIn(o insights.Overview) []insights.Finding {
	return slices.DeleteFunc(o.Findings, func(f insights.Finding) bool { return f.Against == nil })
}

func TestTheBakery(t *testing.T) {
	s, orders := bakeryScene(t)

	t.Run("its planted stories are found", func(t *testing.T) {
		for filter, story := range map[insights.Filter]insights.Finding{
			{}:                   {Kind: insights.ProductWorse, Topic: shop.TopicProduct, Name: sample.TroubledProduct},
			{From: "2024-01-01"}: {Kind: insights.ComplaintsRose, Topic: shop.TopicDelivery},
			{From: "2026-02-01"}: {Kind: insights.ComplaintsRose, Topic: shop.TopicDelivery},
		} {
			found := s.overview(filter).Findings
			for _, f := range found {
				t.Log(f.Title, "|", f.Sentence)
			}
			if !slices.ContainsFunc(found, func(f insights.Finding) bool {
				return f.Kind == story.Kind && f.Topic == story.Topic && f.Name == story.Name
			}) {
				t.Errorf("%+v: no %s among %+v", filter, story.Kind, found)
			}
		}
	})

	t.Run("every number opens as many comments", func(t *testing.T) {
		for _, filter := range []insights.Filter{{}, {From: "2025-11-15", To: "2026-02-10", Product: sample.TroubledProduct}, {Search: "ll"}, {Topic: shop.TopicDelivery}} {
			opens := func(f insights.Filter, want int) { same(t, fmt.Sprintf("%+v", f), s.comments(f).Total, want) }
			o := s.overview(filter)
			opens(filter, o.Headline.Comments)
			for _, f := range o.Findings {
				opens(f.Filter, f.Share.Count)
			}
			for _, r := range slices.Concat(o.Complaints, o.Praise, o.Suggestions) {
				opens(r.Filter, r.Count)
			}
			for _, g := range slices.Concat(o.Products, o.Channels) {
				g.Filter.Tone = shop.Negative
				opens(g.Filter, g.Negative)
			}
			for _, m := range o.Months {
				m.Filter.Topic = m.Topics[0].Topic
				opens(m.Filter, m.Topics[0].Comments)
			}
		}
	})

	t.Run("shuffled labels yield no change", func(t *testing.T) {
		for seed := range uint64(8) {
			rand.New(rand.NewPCG(seed, 0)).Shuffle(len(orders), func(i, j int) { orders[i].ID, orders[j].ID = orders[j].ID, orders[i].ID })
			s.correct(orders)
			if o := s.overview(insights.Filter{}); o.Comparisons < 50 || len(changesIn(o)) > 0 {
				t.Errorf("seed %d: %d comparisons found %+v", seed, o.Comparisons, o.Findings)
			}
		}
	})
}

// twoMonths has 48 comments in January, 3 of them late, and 52 in February, 22 of them late.
func twoMonths(t *testing.T) *scene {
	t.Helper()
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Comentario\n")
	for i := range 100 {
		month, text := 1+min(i/48, 1), "bien"
		if i < 3 || i >= 78 {
			text = "tarde"
		}
		fmt.Fprintf(&sheet, "%d,2026-%02d-15,%s %d\n", i+1, month, text, month)
	}
	return newScene(t, sheet.String())
}

func TestAChangeIsToldWithItsBase(t *testing.T) {
	s := twoMonths(t)
	s.label("claude_labels", "bien%", shop.TopicDelivery, shop.Positive)
	s.label("claude_labels", "tarde%", shop.TopicDelivery, shop.Negative)
	for language, want := range map[words.Language]string{
		words.Spanish: "Subieron las quejas sobre la entrega: 22 de 52 comentarios sobre la entrega fueron quejas en febrero de 2026 (42%); en enero de 2026, 3 de 48 (6%).",
		words.English: "Complaints about delivery rose: 22 of 52 comments about delivery were complaints in February 2026 (42%); in January 2026, 3 of 48 (6%).",
	} {
		var reported []string
		for _, f := range changesIn(must(s.engine.Overview(t.Context(), insights.Filter{}, language))) {
			reported = append(reported, f.Title+": "+f.Sentence)
		}
		same(t, "changes", reported, []string{want})
	}
}

func TestRulesAreNotComparedWithClaude(t *testing.T) {
	s := twoMonths(t)
	s.label("rule_labels", "bien%", shop.TopicDelivery, shop.Positive)
	s.label("rule_labels", "tarde%", shop.TopicDelivery, shop.Negative)
	if changes := changesIn(s.overview(insights.Filter{})); len(changes) != 1 || !changes[0].Provisional {
		t.Errorf("by the rules alone: %+v", changes)
	}
	s.label("claude_labels", "bien 1", shop.TopicDelivery, shop.Positive)
	s.label("claude_labels", "tarde 1", shop.TopicDelivery, shop.Negative)
	for _, filter := range []insights.Filter{{}, {From: "2026-02-01"}} {
		if changes := changesIn(s.overview(filter)); len(changes) != 0 {
			t.Errorf("with an author for each month: %+v", changes)
		}
	}
}

func TestASeasonalProductIsNotBlamedForItsSeason(t *testing.T) {
	// In November half of all orders are late, whatever they hold. The rest of the year none is.
	var sheet strings.Builder
	sheet.WriteString("Pedido,Fecha,Producto,Comentario\n")
	for i := range 480 {
		month, product, text := 1+i/40, "Concha", "bien"
		if month == 11 && i%2 == 0 {
			product = "Pan de muerto"
		}
		if month == 11 && i%4 < 2 {
			text = "tarde"
		}
		fmt.Fprintf(&sheet, "%d,2025-%02d-15,%s,%s\n", i+1, month, product, text)
	}
	s := newScene(t, sheet.String())
	s.label("claude_labels", "bien", shop.TopicDelivery, shop.Positive)
	s.label("claude_labels", "tarde", shop.TopicDelivery, shop.Negative)
	o := s.overview(insights.Filter{})
	if o.Comparisons == 0 || slices.ContainsFunc(o.Findings, func(f insights.Finding) bool { return f.Kind == insights.ProductWorse }) {
		t.Errorf("%d comparisons found %+v", o.Comparisons, o.Findings)
	}
}

func TestATieIsToldAsATie(t *testing.T) {
	for comments, want := range map[string]string{
		"tarde tarde caro": "De lo que más se quejan: la entrega. 2 de 3 quejas son sobre la entrega.",
		"tarde caro": "Empate en quejas: la entrega. 1 de 2 quejas es sobre la entrega, igual que sobre el precio." +
			"Empate en quejas: el precio. 1 de 2 quejas es sobre el precio, igual que sobre la entrega.",
		"tarde caro duro": "",
	} {
		sheet := "Pedido,Comentario\n"
		for i, comment := range strings.Fields(comments) {
			sheet += fmt.Sprintf("P%d,%s\n", i, comment)
		}
		s := newScene(t, sheet)
		for text, topic := range map[string]string{"tarde": shop.TopicDelivery, "caro": shop.TopicPrice, "duro": shop.TopicProduct} {
			s.label("claude_labels", text, topic, shop.Negative)
		}
		var reported strings.Builder
		for _, f := range s.overview(insights.Filter{}).Findings {
			reported.WriteString(f.Title + ". " + f.Sentence)
		}
		same(t, comments, reported.String(), want)
	}
}
