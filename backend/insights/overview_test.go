package insights_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/insights"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const smallSheet = `Pedido,Fecha,Canal,Producto,Total,Teléfono,Estado,Comentario
1,2026-01-05,Mostrador,Concha,20,5500000001,pagado,Llegó tarde y frío
1,2026-01-05,Mostrador,Café,5,5500000001,pagado,Llegó tarde y frío
1,2026-01-05,Mostrador,Café,5,5500000001,pagado,Llegó tarde y frío
2,2026-01-20,WhatsApp,Concha,20,5500000002,pagado,"¡LLEGO TARDE, y frio!"
3,2026-03-03,whats app,CAFE,90,5500000001,pagado,Llegó tarde y frío
4,2026-03-31,WhatsApp,Rosca,300,5500000003,cancelado,"100% rica (de piña) ""ok"" a_b"
5,2026-03-04,Mostrador,Rosca,60,5500000004,pagado,
`

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestOrdersAndCommentsCountOnce(t *testing.T) {
	s := newScene(t, smallSheet)
	s.label("claude_labels", "%tarde%", shop.TopicDelivery, shop.Negative)
	o := s.overview(insights.Filter{})
	same(t, "headline", o.Headline, insights.Headline{
		Sales:         insights.Sales{SalesCents: 20000, Orders: 4, TicketCents: 5000},
		CustomerCount: insights.CustomerCount{Customers: 3, Returning: 1},
		ToneCount:     insights.ToneCount{Comments: 4, Labelled: 3, Negative: 3},
		ByClaude:      3, Unlabelled: 1, Cancelled: 1, ComplaintShare: 1,
	})
	var months [][3]int
	for _, m := range o.Months {
		months = append(months, [3]int{m.Orders, m.Customers, m.Returning})
	}
	same(t, "months", months, [][3]int{{2, 2, 0}, {0, 0, 0}, {2, 2, 1}})
	same(t, "choices", o.Choices, insights.FilterChoices{
		From: "2026-01-05", To: "2026-03-31", Sources: o.Choices.Sources[:1], Products: []string{"Café", "Concha", "Rosca"},
		Channels: []string{"Mostrador", "WhatsApp"}, Problems: o.Choices.Problems, HasDays: true,
		HasOrders: true, HasAmounts: true, HasCustomers: true, HasComments: true,
	})
	same(t, "best seller", o.Products[0], insights.GroupFigures{
		Name: "Café", Sales: insights.Sales{SalesCents: 10000, Orders: 2, TicketCents: 5000},
		ToneCount: insights.ToneCount{Comments: 2, Labelled: 2, Negative: 2}, Filter: insights.Filter{Product: "Café"},
	})
	same(t, "its own overview", s.overview(o.Products[0].Filter).Headline.Sales, o.Products[0].Sales)
	same(t, "complaints", o.Complaints, []insights.Repeated{{Text: "Llegó tarde y frío", Count: 3, Filter: insights.Filter{Tone: shop.Negative, Alike: 1}}})
	same(t, "finding", o.Findings[0].Sentence, "3 de 3 quejas son sobre la entrega.")
}

func TestFiltersChooseCommentsNewestFirst(t *testing.T) {
	s := newScene(t, smallSheet)
	for filter, want := range map[insights.Filter]string{
		{}:                                     "4 3 2 1",
		{From: "2026-01-20", To: "2026-03-03"}: "3 2",
		{Product: "cafe"}:                      "3 1",
		{Product: "Concha"}:                    "2 1",
		{Product: "Bolillo"}:                   "",
		{Channel: "WHATSAPP"}:                  "4 3 2",
		{Source: "elsewhere"}:                  "",
		{Topic: "unknown"}:                     "",
		{Search: " FRIO  llegó "}:              "3 2 1",
		{Search: "frio rica"}:                  "",
		{Search: "pin\u0303a"}:                 "4",
		{Search: `% (de "ok" _`}:               "4",
		{Search: "tarde*"}:                     "",
		{Text: 1}:                              "3 1",
		{Alike: 1}:                             "3 2 1",
		{Alike: 99}:                            "",
		{Unlabelled: true}:                     "4 3 2 1",
		{Labelled: true}:                       "",
	} {
		if got := s.orders(filter); got != want {
			t.Errorf("%+v: got orders %q, want %q", filter, got, want)
		}
	}
	page := must(s.engine.Comments(t.Context(), insights.Filter{}, 1, 1))
	same(t, "second page", page, insights.CommentPage{Total: 4, Comments: []insights.Comment{
		{Line: 5, TextID: 1, Order: "3", Date: "2026-03-03", Product: "Café", Channel: "WhatsApp", Text: "Llegó tarde y frío", Equal: 3},
	}})
	same(t, "rows of a product", must(s.engine.Rows(t.Context(), insights.Filter{Product: "Concha"})),
		[]insights.Row{{Sale: 1, Comment: 2}, {Sale: 4, Comment: 4}})
	same(t, "rows of a comment", must(s.engine.Rows(t.Context(), insights.Filter{Text: 1})),
		[]insights.Row{{Sale: 1}, {Sale: 2, Comment: 2}, {Sale: 3}, {Sale: 5, Comment: 5}})
}

func TestABadFilterIsRefused(t *testing.T) {
	s := newScene(t, "")
	for _, filter := range []insights.Filter{{From: "5/1/2026"}, {To: "2026-02-30"}, {From: "2026-02-02", To: "2026-02-01"}, {Tone: "sad"}, {LabelledBy: "me"}} {
		if _, err := s.engine.Comments(t.Context(), filter, 0, 1); shop.CodeOf(err) != shop.Usage {
			t.Errorf("%+v: got %v", filter, err)
		}
	}
}

func TestAnyOneColumnIsEnough(t *testing.T) {
	for sheet, want := range map[string][4]int{ // orders, cents, comments, months
		"": {},
		"Pedido,Fecha\n1,2026-01-05\n2,2026-02-05\n":    {2, 0, 0, 2},
		"Pedido,Total\n1,10.50\n2,20\n":                 {2, 3050, 0, 0},
		"Pedido,Comentario\n1,Muy rico\n2,Llegó frío\n": {2, 0, 2, 0},
	} {
		s := newScene(t, sheet)
		s.label("rule_labels", "%", shop.TopicProduct, shop.Positive)
		o := s.overview(insights.Filter{})
		same(t, sheet, [4]int{o.Headline.Orders, int(o.Headline.SalesCents), o.Headline.Comments, len(o.Months)}, want)
		same(t, "before any date", s.overview(insights.Filter{To: "2020-01-01"}).Headline, insights.Headline{})
	}
}

func TestLabelsAgreeWithTheViewAfterEachWrite(t *testing.T) {
	s := newScene(t, smallSheet)
	for _, step := range []struct {
		write  func()
		review string
	}{
		{func() {}, ""},
		{func() { s.label("rule_labels", "%", shop.TopicOther, shop.Neutral) }, ""},
		{func() { s.label("claude_labels", "%tarde%", nil, nil) }, "3 2 1"},
		{func() { s.label("claude_labels", "¡%", shop.TopicDelivery, shop.Negative) }, "3 1"},
		{func() { s.correct([]sample.Order{{ID: "3", Topic: shop.TopicPrice, Tone: "positivo"}}) }, "1"},
		{func() { s.label("owner_labels", "%tarde%", shop.TopicService, shop.Neutral) }, ""},
	} {
		step.write()
		var got []string
		for _, c := range s.comments(insights.Filter{}).Comments {
			got = append(got, c.Order+c.Topic+string(c.Tone)+string(c.LabelledBy))
		}
		same(t, "labels", got, must(store.Column[string](t.Context(), s.db.Reader(),
			"SELECT number || topic || tone || labelled_by FROM labelled_lines WHERE counts_comment ORDER BY date DESC")))
		same(t, "review list", s.orders(insights.Filter{Review: true}), step.review)
	}
}

func TestACorrectionReloadsNoLines(t *testing.T) {
	s := newScene(t, smallSheet)
	s.overview(insights.Filter{})
	s.write("none", "UPDATE lines SET total_cents = 0") // would show if they were read again
	s.correct([]sample.Order{{ID: "3", Topic: shop.TopicPrice, Tone: "positivo"}})
	h := s.overview(insights.Filter{}).Headline
	same(t, "sales and corrections", [2]int{int(h.SalesCents), h.ByOwner}, [2]int{20000, 1})
}

func TestTheLastSnapshotServesWhileAnImportRuns(t *testing.T) {
	s := newScene(t, smallSheet)
	s.overview(insights.Filter{})
	s.load(smallSheet + "6,2026-04-01,Mostrador,Rosca,60,5500000004,pagado,Rica\n")
	s.write("none", "UPDATE imports SET state = 'paused' WHERE id = 2; UPDATE runs SET ended_at = NULL")
	release := must(s.db.Lock(store.Importing))
	if page := s.comments(insights.Filter{}); !page.Stale || page.Total != 4 {
		t.Errorf("during the import: %+v", page)
	}
	release() // as when it is killed
	if page := s.comments(insights.Filter{}); page.Stale || page.Total != 5 {
		t.Errorf("after it: %+v", page)
	}
}
