package insights_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/words"
)

const customersHeader = "Pedido,Fecha,Canal,Producto,Total,Teléfono,Estado,Comentario\n"

func phoneOf(who int) string { return fmt.Sprintf("55 1000 %04d", who) }

func dateAfter(days int) string {
	return time.Date(2025, 1, 4+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// visitRow is an order of $100, numbered by its customer and day.
func visitRow(who, day int, comment string) string {
	return fmt.Sprintf("C%d-%d,%s,web,Concha,100,%s,Entregado,%s\n", who, day, dateAfter(day), phoneOf(who), comment)
}

// visitRows is a customer's orders from the first day to the last.
func visitRows(who, first, last, every int) (rows string) {
	for day := first; day <= last; day += every {
		rows += visitRow(who, day, "")
	}
	return rows
}

// customerScene has, besides those rows, a customer who comes every week until day 280. "Mal" is a complaint.
func customerScene(t *testing.T, rows ...string) *scene {
	t.Helper()
	s := newScene(t, customersHeader+visitRows(9999, 0, 280, 7)+strings.Join(rows, ""))
	s.label("claude_labels", "Mal%", "producto", "negativo")
	s.label("claude_labels", "Bien%", "producto", "positivo")
	return s
}

func (s *scene) customers(query insights.CustomerQuery) insights.Customers {
	return must(s.engine.Customers(s.Context(), query, 0, 100, words.Spanish))
}

// lapsed tells, by their last order, whether each complained.
func (s *scene) lapsed(query insights.CustomerQuery) map[string]bool {
	found := map[string]bool{}
	for _, who := range s.customers(query).List {
		found[who.LastOrder] = who.Complained
	}
	return found
}

func TestWhoHasLapsed(t *testing.T) {
	cancelled := strings.NewReplacer("Entregado", "Cancelado").Replace
	var walkIns strings.Builder
	for n := range 90 {
		walkIns.WriteString(strings.Replace(visitRow(1, n/3, ""), "C1", fmt.Sprint("M", n), 1))
	}
	for name, c := range map[string]struct {
		rows string
		want map[string]bool
	}{
		"weekly, and gone":         {visitRows(1, 0, 21, 7), map[string]bool{"C1-21": false}},
		"three visits":             {visitRows(1, 0, 28, 14), nil},
		"a week's holiday":         {visitRows(1, 0, 6, 1), nil},
		"daily, and away 29 days":  {visitRows(1, 200, 251, 1), nil},
		"daily, and away 30 days":  {visitRows(1, 200, 250, 1), map[string]bool{"C1-250": false}},
		"away for three gaps":      {visitRows(1, 100, 190, 30), nil},
		"away for a day more":      {visitRows(1, 99, 189, 30), map[string]bool{"C1-189": false}},
		"the counter's phone":      {walkIns.String(), nil},
		"a recent complaint":       {visitRows(1, 0, 14, 7) + visitRow(1, 21, "Mal") + visitRows(1, 28, 35, 7), map[string]bool{"C1-35": true}},
		"an old complaint":         {visitRow(1, 0, "Mal") + visitRows(1, 7, 21, 7), map[string]bool{"C1-21": false}},
		"praise":                   {visitRows(1, 0, 21, 7) + visitRow(1, 28, "Bien"), map[string]bool{"C1-28": false}},
		"a cancelled order's word": {visitRows(1, 0, 21, 7) + cancelled(visitRow(1, 275, "Mal")), map[string]bool{"C1-21": true}},
		"a late refund":            {visitRows(1, 0, 21, 7) + strings.Replace(visitRow(1, 275, ""), ",100,", ",-100,", 1), map[string]bool{"C1-21": false}},
		"a mistyped year":          {strings.Replace(visitRow(1, 1, ""), "2025", "2062", 1), nil},
		"later orders, no phones":  {"X1,2026-02-01,web,Concha,100,,Entregado,\n", nil},
	} {
		t.Run(name, func(t *testing.T) {
			if c.want == nil {
				c.want = map[string]bool{}
			}
			same(t, "lapsed", customerScene(t, c.rows).lapsed(insights.CustomerQuery{}), c.want)
		})
	}
}

func TestTheLapsedAreSummedUpAndNarrowed(t *testing.T) {
	secondLine := "C2-70," + dateAfter(70) + ",web,Pastel,600,,Entregado,Mal pastel\n" // the phone is on the first
	s := customerScene(t, visitRows(1, 0, 133, 7), visitRows(2, 0, 70, 14), secondLine)
	all := s.customers(insights.CustomerQuery{})
	same(t, "summary", all.Summary, "2 clientes habituales dejaron de venir; 1 se quejó antes; gastaban $870 al mes.")
	same(t, "regulars", all.Regulars, 3)
	same(t, "rule's last day", strings.Contains(all.Rule, "11 de octubre de 2025"), true)
	got := all.List[1]
	same(t, "pseudonym's length", len(got.Customer), 16)
	same(t, "customer", got, insights.LapsedCustomer{
		Customer: got.Customer, Line: got.Line, Source: got.Source, Orders: 6, LastOrder: "C2-70", LastDate: dateAfter(70),
		EveryDays: 14, SilentDays: 210, MonthlyCents: 43482, Complained: true, Complaint: "Mal pastel",
	})

	same(t, "who complained", s.lapsed(insights.CustomerQuery{Complained: true}), map[string]bool{"C2-70": true})
	early := insights.CustomerQuery{Filter: insights.Filter{To: dateAfter(100)}}
	same(t, "who last came by then", s.lapsed(early), map[string]bool{"C2-70": true})

	must(keeping.Forget(t.Context(), s.db, keeping.Person{Phone: phoneOf(2)}))
	same(t, "after an erasure", s.lapsed(insights.CustomerQuery{}), map[string]bool{"C1-133": false})
	same(t, "their history", must(s.engine.CustomerHistory(t.Context(), got.Line, 0, 10)), insights.CustomerHistory{})
}

func TestSilenceIsCountedToTheEndOfASourceOrOfItsContinuation(t *testing.T) {
	for first, want := range map[int]int{3: 0, 290: 1} {
		s := customerScene(t)
		var other strings.Builder
		for day := first; day < 500; day += 7 {
			fmt.Fprintf(&other, "T%d,%s,80,%s\n", day, dateAfter(day), phoneOf(1))
		}
		s.load("Folio,Día,Importe,Celular\n" + other.String())
		same(t, "sources", len(s.overview(insights.Filter{}).Choices.Sources), 2)
		same(t, fmt.Sprint("lapsed, with another source from day ", first), s.customers(insights.CustomerQuery{}).Lapsed, want)
	}
}

func TestACommentHasItsCustomersEarlierOrders(t *testing.T) {
	s := customerScene(t, visitRow(1, 0, "Mal pan"), "C1-0,"+dateAfter(0)+",web,Dona,15,,Entregado,\n", visitRow(1, 7, ""),
		visitRow(2, 8, "Mal café"), visitRow(1, 14, "Bien ahora"), visitRow(1, 21, "Mal otra vez"))
	line := s.comments(insights.Filter{Search: "ahora"}).Comments[0].Line
	history := must(s.engine.CustomerHistory(t.Context(), line, 0, 10))
	same(t, "earlier, complaints and later", []int{history.Earlier, history.Complaints, history.Later}, []int{2, 1, 1})
	var orders []string
	for _, o := range history.Orders {
		order := fmt.Sprint(o.Order, " ", o.Products, " ", o.Cents.V)
		for _, comment := range o.Comments {
			order += " " + comment.Text
		}
		orders = append(orders, order)
	}
	same(t, "orders", orders, []string{"C1-14 [Concha] 10000 Bien ahora", "C1-7 [Concha] 10000", "C1-0 [Concha Dona] 11500 Mal pan"})
	same(t, "past the end", len(must(s.engine.CustomerHistory(t.Context(), line, 9, 10)).Orders), 0)
	same(t, "of no line", must(s.engine.CustomerHistory(t.Context(), -1, 0, 10)), insights.CustomerHistory{})
}
