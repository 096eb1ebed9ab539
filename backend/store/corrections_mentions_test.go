package store_test

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"testing"

	"tanda/backend/keeping"
	"tanda/backend/labeler"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
)

const mentionedOrders = `Pedido,Fecha,Producto,Total,Teléfono,Comentario
7,2026-03-20,Concha,20,5500004817,"¡Ay! Llegó helado, qué pena"
8,2026-03-21,Concha,20,5500000014,ay llego helado que pena
`

// arrivedCold quotes "Llegó helado" in order 7.
var arrivedCold = shop.OwnerMention{Label: shop.Label{Topic: shop.TopicProduct, Tone: shop.Negative}, Problem: "frio", Start: 5, End: 17}

func newMentioner(t *testing.T) corrector {
	t.Helper()
	c := newCorrector(t)
	c.take(mentionedOrders)
	return c
}

func (c corrector) mentionsCorrection(order string, mentions ...shop.OwnerMention) shop.MentionsCorrection {
	c.t.Helper()
	correction := shop.MentionsCorrection{Line: c.line(order), Mentions: mentions}
	c.must(store.One(c.t.Context(), c.db.Reader(), []any{&correction.Text}, "SELECT text_id FROM lines WHERE id = ?", correction.Line))
	return correction
}

func (c corrector) mention(order string, allEqual bool, mentions ...shop.OwnerMention) shop.Displaced {
	c.t.Helper()
	correction := c.mentionsCorrection(order, mentions...)
	correction.AllEqual = allEqual
	displaced, err := problems.CorrectMentions(c.t.Context(), c.db, correction)
	c.must(err)
	return displaced
}

// wantMentions takes the mentions that each comment of hers shows, and also runs the check.
func (c corrector) wantMentions(want string) {
	c.t.Helper()
	var (
		labels      store.LineLabels
		order, text string
		got         []string
	)
	c.must(store.Each(c.t.Context(), c.db.Reader(), append(labels.Targets(), &order, &text), func() error {
		if _, author := labels.InForce(); author == shop.ByOwner {
			for _, m := range labels.Mentions() {
				got = append(got, order+":"+cmp.Or(m.Problem, m.Topic)+"«"+m.Quote(text)+"»")
			}
		}
		return nil
	}, "SELECT "+store.LabelColumns+", number, comment FROM "+store.LinesWithLabels+" ORDER BY number"))
	breaches, err := c.db.Check(c.t.Context())
	if strings.Join(got, " ") != want || len(breaches) > 0 || err != nil {
		c.t.Errorf("her mentions are %q, want %q; check finds %v, %v", got, want, breaches, err)
	}
}

func TestPromise6HerMentionsOutliveEverything(t *testing.T) {
	events := map[string]func(corrector){
		"an import": func(c corrector) { c.take(mentionedOrders + "9,2026-03-22,Rol,30,,Bien\n") },
		"an undo": func(c corrector) {
			c.undoImport()
			c.take(mentionedOrders)
		},
		"relabelling": func(c corrector) {
			c.must(labeler.DescribeShop(c.t.Context(), c.db, "Una panadería"))
			c.send(labeler.Scope{Relabel: true})
			c.collect()
			_, err := c.labeler.ApplyRules(c.t.Context())
			c.must(err)
		},
		"a backup and restore": func(c corrector) {
			var backup bytes.Buffer
			_, err := keeping.Backup(c.t.Context(), c.db, &backup)
			c.must(err)
			c.mention("7", true)
			c.wantMentions("")
			file := keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(backup.Bytes()), 0, int64(backup.Len()))}
			_, err = keeping.Restore(c.t.Context(), c.db, file)
			c.must(err)
		},
	}
	for name, happen := range events {
		for want, allEqual := range map[string]bool{"7:frio«Llegó helado»": false, "7:frio«Llegó helado» 8:frio«llego helado»": true} {
			t.Run(name, func(t *testing.T) {
				c := newMentioner(t)
				c.send(labeler.Scope{}) // Claude's answer comes after her word
				c.mention("7", allEqual, arrivedCold)
				c.collect()
				c.wantMentions(want)
				happen(c)
				c.wantMentions(want)
			})
		}
	}
}

func TestErasureTakesHerMentionsAndTheirQuotes(t *testing.T) {
	c := newMentioner(t)
	c.mention("7", true, arrivedCold)
	displaced := c.mention("7", false, arrivedCold, shop.OwnerMention{Label: dear})
	displaced = append(displaced, c.mention("7", false, arrivedCold)...)
	_, err := keeping.Forget(t.Context(), c.db, keeping.Person{Phone: "5500004817"})
	c.must(err)
	c.must(c.Restore(t.Context(), displaced)) // an undo on a screen that was still open
	c.wantMentions("8:frio«llego helado»")
	left, err := store.Column[string](t.Context(), c.db.Reader(), `SELECT mentions FROM corrections
		UNION ALL SELECT mentions FROM owner_labels UNION ALL SELECT body FROM texts WHERE body LIKE '%qué pena%'`)
	if err != nil || !slices.Equal(left, []string{"producto,negativo,frio,3,15"}) {
		t.Errorf("%q is left, %v", left, err)
	}
}

func TestAnEditedCommentKeepsHerMentionsWithoutQuotes(t *testing.T) {
	c := newMentioner(t)
	c.mention("7", false, arrivedCold)
	stale := c.mentionsCorrection("7", arrivedCold)
	displaced := c.mention("7", false, arrivedCold, shop.OwnerMention{Label: dear})
	c.take(strings.Replace(mentionedOrders, "¡Ay! Llegó helado, qué pena", "Helado", 1))
	c.wantMentions("7:frio«» 7:precio«»")
	if _, err := c.CorrectMentions(t.Context(), stale); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("quotes of the former text gave %v", err)
	}
	c.must(c.Restore(t.Context(), displaced))
	c.wantMentions("7:frio«»")
}

func TestEachChangeToHerMentionsCanBeUndone(t *testing.T) {
	c := newMentioner(t)
	const both = "7:frio«Llegó helado» 8:frio«llego helado»"
	withdraw := func() shop.Displaced {
		displaced, err := c.Withdraw(t.Context(), c.line("8"))
		c.must(err)
		return displaced
	}
	steps := []struct {
		change func() shop.Displaced
		want   string
	}{
		{func() shop.Displaced { return c.mention("7", false, arrivedCold, arrivedCold) }, "7:frio«Llegó helado»"},
		{func() shop.Displaced { return c.correct("7", arrivedCold.Label, true) }, both},
		{func() shop.Displaced { return c.correct("8", dear, false) }, both + " 8:precio«»"},
		{func() shop.Displaced { return c.correct("8", kind, false) }, both + " 8:atencion«»"},
		{func() shop.Displaced { return c.mention("8", false) }, "7:frio«Llegó helado»"},
		{withdraw, both},
		{withdraw, ""},
	}
	var undos []shop.Displaced
	before := []string{""}
	for _, step := range steps {
		undos, before = append(undos, step.change()), append(before, step.want)
		c.wantMentions(step.want)
	}
	for i, undo := range slices.Backward(undos) {
		c.must(c.Restore(t.Context(), undo))
		c.wantMentions(before[i])
	}
}

func TestRefusedMentionsChangeNothing(t *testing.T) {
	c := newMentioner(t)
	c.mention("7", false, shop.OwnerMention{Label: dear, Problem: "frio", Start: 5, End: 17}) // mended to its problem's topic
	c.want("7:producto*")
	c.must(problems.Save(t.Context(), c.db, shop.Problem{Key: "caro", Topic: shop.TopicPrice, Retired: true}))
	for name, mentions := range map[string][]shop.OwnerMention{
		"an unknown problem": {{Label: dear, Problem: "a,b"}},
		"a retired problem":  {{Label: dear, Problem: "caro"}},
		"an unknown topic":   {{Label: shop.Label{Topic: "a;b", Tone: shop.Neutral}}},
		"an unknown tone":    {{Label: shop.Label{Topic: shop.TopicPrice}}},
		"a quote too long":   {{Label: dear, End: 28}},
		"too many":           slices.Repeat([]shop.OwnerMention{arrivedCold}, 101),
	} {
		if _, err := problems.CorrectMentions(t.Context(), c.db, c.mentionsCorrection("7", mentions...)); shop.CodeOf(err) != shop.Usage {
			t.Errorf("%s gave %v", name, err)
		}
	}
	line := c.mentionsCorrection("7")
	undo := shop.Displaced{{Line: line.Line, Text: line.Text, Label: &dear, Mentions: "precio,negativo,,0,99"}}
	if err := c.Restore(t.Context(), undo); shop.CodeOf(err) != shop.Usage {
		t.Errorf("an undo with a quote too long gave %v", err)
	}
	c.wantMentions("7:frio«Llegó helado»")
}
