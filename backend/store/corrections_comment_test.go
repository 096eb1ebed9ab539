package store_test

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// takeOrder imports order 9, from lines such as "Concha,Dura".
func (c corrector) takeOrder(lines ...string) {
	c.t.Helper()
	sheet := "Pedido,Fecha,Total,Producto,Comentario\n"
	for _, line := range lines {
		sheet += "9,2026-04-01,10," + line + "\n"
	}
	file, options := importer.InMemory("pedidos.csv", []byte(sheet)), importer.Options{Rows: shop.RowsAreLines}
	_, err := importer.New(c.db).Import(c.t.Context(), file, options, importer.Run{})
	c.must(err)
}

func (c corrector) undoImport() {
	c.t.Helper()
	id, err := c.db.Imports().Undoable(c.t.Context())
	c.must(err)
	_, err = c.db.Imports().Undo(c.t.Context(), id)
	c.must(err)
}

func (c corrector) listed(filter insights.Filter) []insights.Comment {
	c.t.Helper()
	page, err := insights.New(c.db).Comments(c.t.Context(), filter, 0, 100)
	c.must(err)
	return page.Comments
}

func (c corrector) saying(text string) insights.Comment {
	c.t.Helper()
	return c.listed(insights.Filter{Search: text})[0]
}

func (c corrector) correctSaying(text string, label shop.Label) {
	c.t.Helper()
	_, err := c.Correct(c.t.Context(), shop.Correction{Line: c.saying(text).Line, Label: label})
	c.must(err)
}

// wantHers takes each comment that she has labelled, with its topic. The screen and the database must agree.
func (c corrector) wantHers(want string) {
	c.t.Helper()
	var shown []string
	for _, comment := range c.listed(insights.Filter{LabelledBy: shop.ByOwner}) {
		shown = append(shown, comment.Text+":"+comment.Topic)
	}
	stored, err := store.Column[string](c.t.Context(), c.db.Reader(),
		`SELECT comment || ':' || topic FROM labelled_lines WHERE counts_comment AND labelled_by = 'owner' ORDER BY 1`)
	c.must(err)
	slices.Sort(shown)
	if strings.Join(shown, " ") != want || !slices.Equal(shown, stored) {
		c.t.Errorf("the screen has %q and the database %q, want %q", shown, stored, want)
	}
}

func TestEachCommentOfAnOrderHasItsOwnLabel(t *testing.T) {
	c := newCorrector(t)
	c.takeOrder("Concha,Dura", "Concha,Seca", "Café,Delicioso")
	c.correctSaying("Dura", dear)
	c.wantHers("Dura:precio")
	open, err := store.Column[string](t.Context(), c.db.Reader(), "SELECT body FROM texts WHERE id IN open_comments")
	if err != nil || slices.Contains(open, "Dura") || !slices.Contains(open, "Seca") {
		t.Errorf("%q may go to Claude, %v", open, err)
	}
	c.correctSaying("Delicioso", kind)
	c.undoImport()
	c.takeOrder("Café,Delicioso", "Concha,Seca", "Concha,Dura")
	c.wantHers("Delicioso:atencion Dura:precio")
}

func TestALabelFollowsItsCommentThroughALaterFile(t *testing.T) {
	one, two := []string{"Concha,Dura"}, []string{"Concha,Dura", "Café,Delicioso"}
	for name, test := range map[string]struct {
		before, after []string
		want          string
	}{
		"edited":                {two, []string{"Concha,Durísima", "Café,Delicioso"}, "Durísima:precio"},
		"both edited":           {two, []string{"Concha,Durísima", "Café,Bueno"}, "Durísima:precio"},
		"the other edited":      {two, []string{"Concha,Dura", "Café,Bueno"}, "Dura:precio"},
		"moved to another line": {two, []string{"Concha,Delicioso", "Café,Dura"}, "Dura:precio"},
		"deleted":               {two, []string{"Concha,", "Café,Delicioso"}, ""},
		"joined by another":     {one, two, "Dura:precio"},
		"edited and joined":     {one, []string{"Concha,Durísima", "Café,Delicioso"}, "Durísima:precio"},
		"its product too":       {one, []string{"Telera,Durísima"}, "Durísima:precio"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCorrector(t)
			c.takeOrder(test.before...)
			c.correctSaying("Dura", dear)
			c.takeOrder(test.after...)
			c.wantHers(test.want)
			c.undoImport()
			c.wantHers("Dura:precio")
		})
	}
}

func TestALabelForAWholeOrderIsChangedOneCommentAtATime(t *testing.T) {
	c := newCorrector(t)
	c.takeOrder("Concha,Dura", "Café,Delicioso")
	raw, err := sql.Open("sqlite", filepath.Join(c.db.Folder(), "tanda.db"))
	c.must(err)
	defer raw.Close()
	_, err = raw.ExecContext(t.Context(), // as the migration from format 5 leaves it
		"INSERT INTO corrections (source_id, number, scope, topic, tone) VALUES (1, '9', '', 'precio', 'negativo')")
	c.must(err)
	c.wantHers("Delicioso:precio Dura:precio")
	displaced, err := c.Withdraw(t.Context(), c.saying("Delicioso").Line)
	c.must(err)
	c.wantHers("Dura:precio")
	c.must(c.Restore(t.Context(), displaced))
	c.wantHers("Delicioso:precio Dura:precio")
}

func TestEqualCommentsAreThoseThatResultsCountsTogether(t *testing.T) {
	c := newCorrector(t)
	c.takeOrder("Concha,¡MUY RICO!")
	c.correct("1", dear, false)
	spelling := c.saying("¡muy")
	if together := len(c.listed(insights.Filter{Alike: spelling.TextID})); together != 4 || spelling.Equal != 4 || spelling.Kept != 1 {
		t.Errorf("%d are counted together, and the comment is %+v", together, spelling)
	}
	c.correct("2", kind, true)
	c.want("1:precio* 2:atencion* 3:atencion* 9:atencion*")
	_, err := c.Withdraw(t.Context(), spelling.Line)
	c.must(err)
	c.want("1:precio*")
}

func TestARetiredTopicCanBeConfirmedButNotChosen(t *testing.T) {
	c := newCorrector(t)
	c.correct("1", dear, true)
	c.must(c.db.Topics().Revise(t.Context(), func(prompt *shop.Prompt) error {
		prompt.Topics[slices.IndexFunc(prompt.Topics, func(topic shop.Topic) bool { return topic.Key == dear.Topic })].Retired = true
		return nil
	}))
	c.correct("2", shop.Label{Topic: dear.Topic, Tone: shop.Neutral}, false)
	_, err := c.Correct(t.Context(), shop.Correction{Line: c.line("4"), Label: dear})
	if shop.CodeOf(err) != shop.Usage || strings.Contains(words.Spanish.Explain(err), shop.TopicService) {
		t.Errorf("got %v", err)
	}
}
