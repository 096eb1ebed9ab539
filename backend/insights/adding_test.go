package insights_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/insights"
	"tanda/backend/shop"
	"tanda/backend/words"
)

var addingSeeds = flag.Uint64("seeds", 2, "how many shops the property test of adding tries")

// answers is what an engine says to every kind of question.
func (s *scene) answers(e *insights.Engine) string {
	ctx := s.Context()
	comments := must(e.Comments(ctx, insights.Filter{}, 0, 1000))
	all := []any{
		comments, must(e.Agreement(ctx)), must(e.RecentUrgent(ctx)), must(e.Rows(ctx, insights.Filter{})),
		must(e.Overview(ctx, insights.Filter{}, words.Spanish)),
		must(e.When(ctx, insights.Filter{}, words.Spanish)),
		must(e.Places(ctx, insights.Filter{}, words.Spanish)),
		must(e.Customers(ctx, insights.CustomerQuery{}, 0, 100, words.Spanish)),
	}
	for _, f := range []insights.Filter{{Product: "pastel"}, {Search: "frio"}, {Dish: "pastel"}, {Problem: "frio"}, {Hour: "17:00"}, {Review: true}} {
		all = append(all, must(e.Rows(ctx, f)))
	}
	for _, c := range comments.Comments[:min(2, comments.Total)] {
		all = append(all, must(e.CustomerHistory(ctx, c.Line, 0, 100)))
	}
	return string(must(json.MarshalIndent(all, "", " ")))
}

// freshAnswers is those of an engine that reads everything from the database.
func (s *scene) freshAnswers() string {
	s.db.Cache().Wait()
	if aside := s.cachePath() + ".aside"; os.Rename(s.cachePath(), aside) == nil {
		defer func() { must(0, os.Rename(aside, s.cachePath())) }()
	}
	return s.answers(insights.New(s.db))
}

func TestASnapshotThatWasAddedToAnswersAsAFreshOne(t *testing.T) {
	type step struct {
		name string
		do   func(*busyShop) error
	}
	small := []step{
		{"add", (*busyShop).addRows}, {"edit", (*busyShop).editRows}, {"remove", (*busyShop).removeRows}, {"deliver", (*busyShop).deliver},
		{"rules", (*busyShop).applyRules}, {"correct", (*busyShop).correct},
	}
	steps := slices.Concat(small, small, []step{
		{"claude", (*busyShop).askClaude}, {"restore a copy", (*busyShop).restoreCopy}, {"rule a copy", (*busyShop).ruleCopy},
		{"add a topic", (*busyShop).addTopic}, {"reorder topics", (*busyShop).reorderTopics}, {"retire a problem", (*busyShop).retireProblem},
		{"rename", (*busyShop).renameSource}, {"undo", (*busyShop).undo}, {"erase", (*busyShop).erase}, {"restore", (*busyShop).restore},
	})
	done := map[string]int{}
	for seed := range *addingSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newBusyShop(newScene(t, ""), seed)
			must(0, s.addRows())
			s.backUp()
			s.engine = insights.NewCaching(s.db)
			seldomAsked := insights.New(s.db)
			s.answers(s.engine)
			for n, i := range s.random.Perm(len(steps)) {
				// A step may find nothing to do, as an erasure of somebody who has not ordered.
				if err := steps[i].do(s); err == nil {
					done[steps[i].name]++
				} else if shop.CodeOf(err) != shop.NotFound {
					t.Fatal(steps[i].name, err)
				}
				fresh := s.freshAnswers()
				if reopened := s.answers(insights.New(s.db)); reopened != fresh {
					t.Fatalf("from the cache, after step %d, %s:\n%s", n, steps[i].name, cmp.Diff(fresh, reopened))
				}
				if added := s.answers(s.engine); added != fresh {
					t.Fatalf("after step %d, %s:\n%s", n, steps[i].name, cmp.Diff(fresh, added))
				}
				if n%4 == 0 && s.answers(seldomAsked) != fresh {
					t.Fatalf("several steps at once, up to %d, give other answers", n)
				}
			}
		})
	}
	for _, step := range steps {
		if done[step.name] == 0 {
			t.Errorf("no shop did the step %q", step.name)
		}
	}
}

func TestOnlyTheRowsThatChangedAreReadAgain(t *testing.T) {
	s := newBusyShop(newScene(t, ""), 1)
	must(0, s.addRows())
	must(0, s.applyRules())
	must(0, s.deliver())
	s.answers(s.engine)
	// No revision tells of these, so they show only if their rows are read again.
	must(s.writer.ExecContext(t.Context(), `
		UPDATE lines SET channel = 'Unseen' WHERE id = (SELECT max(id) FROM lines);
		UPDATE rule_labels SET topic = 'sugerencia'`))
	unseen := func(e *insights.Engine) (lines, labels int) {
		return len(must(e.Rows(t.Context(), insights.Filter{Channel: "Unseen"}))),
			len(must(e.Rows(t.Context(), insights.Filter{MainTopic: shop.TopicSuggestion})))
	}
	for i, step := range []func() error{s.addRows, s.editRows, s.applyRules, s.askClaude, s.correct, s.removeRows, s.renameSource, s.addTopic} {
		must(0, step())
		if lines, labels := unseen(s.engine); lines+labels != 0 {
			t.Fatalf("step %d read again %d lines and %d labels", i, lines, labels)
		}
	}
	if lines, labels := unseen(insights.New(s.db)); lines == 0 || labels == 0 {
		t.Errorf("a fresh engine sees %d such lines and %d such labels", lines, labels)
	}
}

//tanda:race
func TestQueriesGoOnWhileRowsAreAdded(t *testing.T) {
	s := newBusyShop(newScene(t, ""), 1)
	must(0, s.addRows())
	for _, step := range []func() error{s.addRows, s.applyRules, s.editRows} {
		var asking sync.WaitGroup
		for range 2 {
			asking.Go(func() { s.overview(insights.Filter{Search: "frio"}) })
		}
		must(0, step())
		added := s.overview(insights.Filter{})
		asking.Wait()
		if fresh := must(insights.New(s.db).Overview(t.Context(), insights.Filter{}, words.Spanish)); !reflect.DeepEqual(added, fresh) {
			t.Fatalf("got %+v, want %+v", added.Headline, fresh.Headline)
		}
	}
}

//tanda:race
func TestTheCacheIsSavedWhileRowsAreAdded(t *testing.T) {
	s := newBusyShop(newScene(t, ""), 1)
	s.engine = insights.NewCaching(s.db)
	must(0, s.addRows())
	for i, step := range []func() error{s.applyRules, s.addRows, s.editRows, s.addTopic} {
		must(0, os.RemoveAll(s.cachePath()))
		must(0, s.correct())
		must(s.engine.Choices(t.Context())) // starts a save
		must(0, step())
		must(s.engine.Choices(t.Context()))
		if diff := cmp.Diff(s.freshAnswers(), s.answers(insights.New(s.db))); diff != "" {
			t.Fatalf("step %d:\n%s", i, diff)
		}
		must(os.Stat(s.cachePath()))
	}
}
