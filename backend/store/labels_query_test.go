package store_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tanda/backend/store"
)

// measureInSQL is the plain way to measure a workload, which is too slow for a million lines.
const measureInSQL = `WITH sendable AS (
	SELECT text_id, count(*) AS comments, row_number() OVER (ORDER BY text_id) AS n, count(*) OVER () AS among
	FROM open_comments WHERE text_id <= ?2
	AND text_id NOT IN (SELECT text_id FROM claude_labels WHERE NOT ?3 OR revision IN (
		SELECT p.revision FROM prompts p JOIN prompt_in_force USING (shop, topics) WHERE p.problems <> ''))
	AND text_id NOT IN (SELECT text_id FROM requests WHERE text_id IS NOT NULL AND (?4 OR outcome = 'pending'))
	GROUP BY text_id)
SELECT id, comments, min(length(body), 2000), id IN (SELECT text_id FROM consents), id IN (SELECT text_id FROM claude_labels),
	id IN (SELECT text_id FROM claude_labels JOIN prompts USING (revision) WHERE problems = '')
FROM sendable JOIN texts ON id = text_id WHERE ?1 = 0 OR n * ?1 / among > (n - 1) * ?1 / among ORDER BY id`

func (c corrector) plainWorkload(query store.TextQuery) store.Workload {
	c.t.Helper()
	var (
		id                                            int64
		comments, chars, consented, paid, withoutList int
	)
	w := store.Workload{Through: query.Through}
	c.must(store.Each(c.t.Context(), c.db.Reader(), []any{&id, &comments, &chars, &consented, &paid, &withoutList}, func() error {
		w.IDs, w.Size = append(w.IDs, id), w.Plus(store.Size{Texts: 1, Chars: chars, ExtraChars: max(0, chars-120)})
		w.Comments, w.Consented, w.Outdated, w.BeforeMentions = w.Comments+comments, w.Consented+consented, w.Outdated+paid, w.BeforeMentions+withoutList
		return nil
	}, measureInSQL, query.Limit, query.Through, query.Relabel, query.NeverSent))
	return w
}

// stockEveryKindOfText leaves texts with every mix of answers, requests, consents and corrections, and gaps in their ids.
func (c corrector) stockEveryKindOfText(random *rand.Rand) {
	c.t.Helper()
	sheet := func(first int) string {
		var rows strings.Builder
		rows.WriteString("Pedido,Fecha,Producto,Total,Comentario\n")
		for order := first; order < first+300; order++ {
			words := first + random.IntN(150)
			fmt.Fprintf(&rows, "%d,2026-03-13,Concha,%d,Llegó fría %d%s\n", order, order, words, strings.Repeat(" sí", []int{0, 40, 700}[words%3]))
		}
		return rows.String()
	}
	c.take(sheet(5000))
	_, err := c.db.Imports().Undo(c.t.Context(), 2)
	c.must(err)
	c.take(sheet(100))
	for range 20 {
		c.correct(fmt.Sprint(100+random.IntN(300)), dear, random.IntN(4) == 0)
	}
	c.take(sheet(100)) // edits most of the corrected comments
	c.must(c.db.Exec(c.t.Context(), `
		INSERT INTO prompts (shop, topics, problems) SELECT 'otra tienda', topics, '[]' FROM prompt_in_force;
		INSERT INTO claude_labels (text_id, topic, tone, revision) SELECT id, 'otro', 'neutro', 1 + id % 3 FROM texts WHERE id % 2;
		INSERT INTO jobs (id, model, consented_at) VALUES (1, '', '');
		INSERT INTO consents (text_id, job_id) SELECT id, 1 FROM texts WHERE id % 7 < 2;
		INSERT INTO attempts (id, job_id, state, nonce, workspace, revision, size, input_price, output_price, estimate_usd, ceiling_usd, sent_at)
		VALUES (1, 1, 'uncertain', '', '', 1, 1, 0, 0, 0, 0, '');
		INSERT INTO requests (attempt_id, position, text_id, length, failures, outcome)
		SELECT 1, id, id, 1, 0, iif(id % 5, 'failed', 'pending') FROM texts WHERE id % 5 < 2`))
}

func TestAWorkloadIsWhatPlainSQLSelects(t *testing.T) {
	c, random := newCorrector(t), rand.New(rand.NewPCG(1, 2))
	c.stockEveryKindOfText(random)
	var seen store.Workload
	for range 100 {
		query := store.TextQuery{
			Limit: random.IntN(2) * random.IntN(100), Through: 1 + random.Int64N(400), Relabel: random.IntN(2) == 0, NeverSent: random.IntN(2) == 0,
		}
		got, err := c.db.Labels().Measure(t.Context(), query)
		c.must(err)
		if want := c.plainWorkload(query); !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v measures\n%+v, want\n%+v", query, got, want)
		}
		if got.Texts > seen.Texts {
			seen = got
		}
	}
	if seen.Consented == 0 || seen.BeforeMentions == 0 || seen.Outdated == seen.BeforeMentions || seen.ExtraChars == 0 {
		t.Errorf("even the largest workload lacks a kind of text: %+v", seen)
	}

	query := store.TextQuery{Limit: 30, Through: 400, Relabel: true}
	c.must(c.db.Consents().Grant(t.Context(), "model", store.Rate{}, query))
	queued, err := store.Column[int64](t.Context(), c.db.Reader(), "SELECT text_id FROM consents ORDER BY text_id")
	if want := c.plainWorkload(query).IDs; err != nil || len(queued) != 30 || !slices.Equal(queued, want) {
		t.Errorf("the queue is %v, want %v (%v)", queued, want, err)
	}
}

func TestARememberedWorkloadIsAlwaysAFreshOne(t *testing.T) {
	c, random := newCorrector(t), rand.New(rand.NewPCG(5, 6))
	c.stockEveryKindOfText(random)
	importRow := func(order int) {
		c.take(fmt.Sprintf("Pedido,Fecha,Producto,Total,Comentario\n%d,2026-03-13,Concha,%[1]d,Llegó fría %d\n", order, random.IntN(300)))
	}
	for step := range 40 {
		switch random.IntN(6) {
		case 0:
			c.correct(fmt.Sprint(100+random.IntN(300)), kind, random.IntN(2) == 0)
		case 1:
			importRow(100 + random.IntN(300)) // edits a stored comment
		case 2:
			importRow(1000 + step)
			c.correct(fmt.Sprint(1000+step), kind, false)
		case 3:
			importRow(1000 + step)
			c.wantFreshWorkload(step)
			last, err := c.db.Imports().Undoable(t.Context())
			c.must(err)
			_, err = c.db.Imports().Undo(t.Context(), last)
			c.must(err)
			importRow(2000 + step) // takes the undone line's id
		default:
			importRow(1000 + step)
		}
		c.wantFreshWorkload(step)
	}
}

func (c corrector) wantFreshWorkload(step int) {
	c.t.Helper()
	query := store.TextQuery{Through: 1 << 20, Relabel: true}
	got, err := c.db.Labels().MeasureCached(c.t.Context(), query)
	c.must(err)
	want := c.plainWorkload(query)
	want.Consented = 0
	if !reflect.DeepEqual(got, want) {
		c.t.Fatalf("step %d measures\n%+v, want\n%+v", step, got, want)
	}
}
