package store_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

const commentedOrders = `Pedido,Fecha,Producto,Total,Comentario
1,2026-03-13,Concha,20,Muy rico
2,2026-03-14,Concha,20,Muy rico
3,2026-03-15,Concha,20,Muy rico
4,2026-03-16,Bolillo,5,Llegó tarde
`

var (
	dear = shop.Label{Topic: shop.TopicPrice, Tone: shop.Negative}
	kind = shop.Label{Topic: shop.TopicService, Tone: shop.Positive}
)

// corrector is a shop whose owner corrects labels.
type corrector struct {
	store.Corrections
	t       *testing.T
	db      *store.DB
	fake    *claudetest.Fake
	labeler *labeler.Labeler
}

func newCorrector(t *testing.T) corrector {
	t.Helper()
	db := storetest.Open(t)
	c := corrector{db.Corrections(), t, db, claudetest.Start(t), labeler.New(db, &keychain.Keychain{})}
	c.take(commentedOrders)
	return c
}

func (c corrector) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c corrector) take(csv string) {
	c.t.Helper()
	_, err := importer.New(c.db).Import(c.t.Context(), importer.InMemory("pedidos.csv", []byte(csv)), importer.Options{}, importer.Run{})
	c.must(err)
}

func (c corrector) send(scope labeler.Scope) {
	c.t.Helper()
	c.must(c.labeler.Consent(c.t.Context(), labeler.Job{Scope: scope}))
	_, err := c.labeler.Step(c.t.Context())
	c.must(err)
}

func (c corrector) collect() {
	c.t.Helper()
	_, err := c.labeler.Follow(c.t.Context(), labeler.FollowOptions{Poll: 1})
	c.must(err)
}

func (c corrector) line(order string) int64 {
	c.t.Helper()
	line, err := c.CommentOf(c.t.Context(), shop.OrderName{Number: order})
	c.must(err)
	return line
}

func (c corrector) correct(order string, label shop.Label, allEqual bool) shop.Displaced {
	c.t.Helper()
	displaced, err := c.Correct(c.t.Context(), shop.Correction{Line: c.line(order), Label: label, AllEqual: allEqual})
	c.must(err)
	return displaced
}

// want takes the topic of each order that has one, marked with a star where it is hers.
func (c corrector) want(topics string) {
	c.t.Helper()
	got, err := store.Column[string](c.t.Context(), c.db.Reader(),
		`SELECT number || ':' || topic || iif(labelled_by = 'owner', '*', '') FROM labelled_lines WHERE topic <> '' ORDER BY number`)
	c.must(err)
	if strings.Join(got, " ") != topics {
		c.t.Errorf("the labels are %q, want %q", strings.Join(got, " "), topics)
	}
}

func TestPromise6ACorrectionOutlivesImports(t *testing.T) {
	c := newCorrector(t)
	c.correct("1", kind, true)
	c.correct("4", dear, false)
	c.take(commentedOrders)
	c.want("1:atencion* 2:atencion* 3:atencion* 4:precio*")

	c.take(`Pedido,Fecha,Producto,Total,Comentario
6,2026-03-18,Bolillo,5,Llegó tarde
5,2026-03-17,Concha,20,Muy rico
4,2026-03-16,Telera,6,Llegó muy tarde
1,2026-03-13,Concha,22,Muy rico
`)
	c.want("1:atencion* 2:atencion* 3:atencion* 4:precio* 5:atencion*")
}

func TestPromise6ACorrectionOutlivesAnAnswerOnItsWay(t *testing.T) {
	c := newCorrector(t)
	c.send(labeler.Scope{})
	c.correct("1", kind, false)
	c.correct("4", dear, true)
	c.want("1:atencion* 4:precio*")
	c.collect()
	c.want("1:atencion* 2:producto 3:producto 4:precio*")
}

func TestPromise6ACorrectionOutlivesRelabelling(t *testing.T) {
	c := newCorrector(t)
	c.send(labeler.Scope{})
	c.collect()
	c.correct("1", kind, false)
	c.correct("4", dear, true)
	c.must(c.db.Topics().Revise(t.Context(), func(prompt *shop.Prompt) error {
		prompt.Topics[slices.IndexFunc(prompt.Topics, func(topic shop.Topic) bool { return topic.Key == dear.Topic })].Retired = true
		return nil
	}))
	c.send(labeler.Scope{Relabel: true})
	c.collect()
	_, err := c.labeler.ApplyRules(t.Context())
	c.must(err)
	c.want("1:atencion* 2:producto 3:producto 4:precio*")
	if bill := c.fake.Bill(); bill["Muy rico"] != 2 || bill["Llegó tarde"] != 1 {
		t.Errorf("only what she has not labelled should have gone again: %v", bill)
	}

	_, err = c.Correct(t.Context(), shop.Correction{Line: c.line("2"), Label: dear})
	if shop.CodeOf(err) != shop.Usage {
		t.Errorf("a retired topic gave %v", err)
	}
}

func TestALabelForAllSparesHerOthersAndEachChangeCanBeUndone(t *testing.T) {
	c := newCorrector(t)
	withdraw := func(order string) shop.Displaced {
		displaced, err := c.Withdraw(t.Context(), c.line(order))
		c.must(err)
		return displaced
	}
	steps := []struct {
		change func() shop.Displaced
		want   string
	}{
		{func() shop.Displaced { return c.correct("1", kind, false) }, "1:atencion*"},
		{func() shop.Displaced { return c.correct("1", dear, false) }, "1:precio*"},
		{func() shop.Displaced { return c.correct("4", dear, false) }, "1:precio* 4:precio*"},
		{func() shop.Displaced { return c.correct("2", kind, true) }, "1:precio* 2:atencion* 3:atencion* 4:precio*"},
		{func() shop.Displaced { return c.correct("2", dear, true) }, "1:precio* 2:precio* 3:precio* 4:precio*"},
		{func() shop.Displaced { return c.correct("3", kind, false) }, "1:precio* 2:precio* 3:atencion* 4:precio*"},
		{func() shop.Displaced { return withdraw("3") }, "1:precio* 2:precio* 3:precio* 4:precio*"},
		{func() shop.Displaced { return withdraw("3") }, "1:precio* 4:precio*"},
	}
	var undos []shop.Displaced
	before := []string{""}
	for _, step := range steps {
		undos, before = append(undos, step.change()), append(before, step.want)
		c.want(step.want)
	}
	if _, err := c.Withdraw(t.Context(), c.line("3")); shop.CodeOf(err) != shop.NotFound {
		t.Errorf("withdrawing nothing gave %v", err)
	}
	for i := range steps {
		last := len(steps) - 1 - i
		c.must(c.Restore(t.Context(), undos[last]))
		c.want(before[last])
	}
}

func TestARefusedCorrectionChangesNothing(t *testing.T) {
	c := newCorrector(t)
	c.correct("1", kind, false)
	for name, refused := range map[string]struct {
		correction shop.Correction
		code       shop.Code
	}{
		"topic": {shop.Correction{Line: c.line("1"), Label: shop.Label{Topic: "pan", Tone: shop.Neutral}}, shop.Usage},
		"tone":  {shop.Correction{Line: c.line("1"), Label: shop.Label{Topic: shop.TopicOther}}, shop.Usage},
		"line":  {shop.Correction{Line: 99, Label: dear}, shop.NotFound},
	} {
		if _, err := c.Correct(t.Context(), refused.correction); shop.CodeOf(err) != refused.code {
			t.Errorf("an unknown %s gave %v", name, err)
		}
	}
	c.db.BeforeCommit = func() error { return errors.ErrUnsupported }
	if _, err := c.Correct(t.Context(), shop.Correction{Line: c.line("2"), Label: dear, AllEqual: true}); err == nil {
		t.Error("a failed commit went unreported")
	}
	c.want("1:atencion*")
}

func TestAgreementCountsEachOfHerLabelsAgainstClaudes(t *testing.T) {
	c := newCorrector(t)
	c.send(labeler.Scope{})
	c.collect()
	c.take(commentedOrders + "5,2026-03-17,Concha,20,Claude no lo ha visto\n")
	c.correct("1", dear, true)
	c.correct("2", shop.Label{Topic: shop.TopicProduct, Tone: shop.Positive}, false)
	c.correct("3", kind, false)
	c.correct("4", dear, false)
	c.correct("5", dear, false)
	got, err := insights.New(c.db).Agreement(t.Context())
	if want := (shop.Agreement{Base: 4, Topic: 1, Tone: 3, Both: 1}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}
