package labeler

import (
	"context"
	"errors"
	"slices"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// applyRules checks how many texts a call labels, and then how many lines show the topic by the rules' label.
func (s *scene) applyRules(labelled int, topic string, lines int) {
	s.t.Helper()
	got, err := s.ApplyRules(s.t.Context())
	s.must(err)
	var showing int
	s.must(s.raw.QueryRow("SELECT count(*) FROM labelled_lines WHERE labelled_by = 'rules' AND topic = ?", topic).Scan(&showing))
	if got != labelled || showing != lines {
		s.t.Errorf("labelled %d and %d lines show %s; want %d and %d", got, showing, topic, labelled, lines)
	}
}

func TestRulesLabelEachTextOnceAndYieldToClaudeAndToHer(t *testing.T) {
	s := newScene(t, 3)
	s.applyRules(3, shop.TopicProduct, 3)
	s.applyRules(0, shop.TopicProduct, 3)
	s.addComments(4, 5)
	s.exec(`INSERT INTO claude_labels (text_id, topic, tone, revision) VALUES (4, 'producto', 'neutro', 1);
		INSERT INTO owner_labels (text_id, topic, tone, revision) VALUES (5, 'producto', 'neutro', 1)`)
	s.applyRules(2, shop.TopicProduct, 3)
}

func TestRulesGiveNoRetiredTopic(t *testing.T) {
	s := newScene(t, 2)
	s.applyRules(2, shop.TopicProduct, 2)
	s.exec("UPDATE topics SET retired = 1 WHERE key = 'producto'")
	s.applyRules(2, shop.TopicOther, 2)
	s.exec("UPDATE topics SET retired = 0")
	s.applyRules(2, shop.TopicProduct, 2)
}

func TestNewerRulesRelabelAndReadersAreTold(t *testing.T) {
	s := newScene(t, 2)
	older := store.Rules{Version: "older", Read: func(string) (shop.Label, []shop.Mention) {
		return shop.Label{Topic: shop.TopicPrice, Tone: shop.Neutral}, nil
	}}
	_, err := s.db.RuleLabels().Advance(t.Context(), older, 10)
	s.must(err)
	revision := func() int64 {
		revisions, err := store.ReadRevisions(t.Context(), s.db.Reader())
		s.must(err)
		return revisions.Labels
	}
	before := revision()
	s.applyRules(2, shop.TopicProduct, 2)
	after := revision()
	s.applyRules(0, shop.TopicProduct, 2)
	if after == before || revision() != after {
		t.Error("the labels' revision should change with the labels, and only then")
	}
}

func TestRulesGoOnFromWhereTheyStopped(t *testing.T) {
	const texts = rulesPerTransaction + 5
	s := newScene(t, texts)
	ctx, stop := context.WithCancel(t.Context())
	s.db.BeforeCommit = func() error { stop(); return nil }
	if labelled, err := s.ApplyRules(ctx); labelled != rulesPerTransaction || !errors.Is(err, context.Canceled) {
		t.Fatalf("stopped with %d, %v", labelled, err)
	}
	s.db.BeforeCommit = func() error { return errors.New("the disk failed") }
	if labelled, err := s.ApplyRules(t.Context()); labelled != 0 || err == nil {
		t.Fatalf("failed with %d, %v", labelled, err)
	}
	s.db.BeforeCommit = nil
	s.applyRules(5, shop.TopicProduct, texts)
}

func TestHerPhrasesRelabelAndMentionsAreStored(t *testing.T) {
	s := newScene(t, 2)
	s.exec("UPDATE texts SET body = 'Rico el pan, pero venía sin moño' WHERE id = 1")
	s.applyRules(2, shop.TopicProduct, 2)
	s.exec(`INSERT INTO problems (key, topic, phrases) VALUES ('adorno', 'entrega', '["sin moño"]')`)
	labelled, err := s.ApplyRules(t.Context())
	s.must(err)
	var stored shop.StoredMentions
	s.must(s.raw.QueryRow("SELECT mentions FROM rule_labels WHERE text_id = 1").Scan(&stored))
	if labelled != 2 || !slices.ContainsFunc(stored.List(), func(m shop.Mention) bool { return m.Problem == "adorno" }) {
		t.Errorf("labelled %d, with the mentions %s", labelled, stored)
	}
}
