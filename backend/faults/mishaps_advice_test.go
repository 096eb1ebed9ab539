package faults

import (
	"strings"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// advice is a failure's code, and the words in which its message must give the cause and the next step.
type advice struct {
	code  shop.Code
	words map[words.Language][2]string
}

func advise(code shop.Code, cause, next, causa, siguiente string) advice {
	return advice{code, map[words.Language][2]string{words.English: {cause, next}, words.Spanish: {causa, siguiente}}}
}

func (a advice) verify(t *testing.T, language words.Language, code shop.Code, message string) {
	t.Helper()
	if want := a.words[language]; code != a.code || !strings.Contains(message, want[0]) || !strings.Contains(message, want[1]) {
		t.Errorf("got %q, %q; want %s, with %q", code, message, a.code, want)
	}
}

func (s *scene) wantAdvice(err error, want advice) {
	s.t.Helper()
	if err == nil {
		s.t.Fatalf("no failure; want %s", want.code)
	}
	for language := range want.words {
		want.verify(s.t, language, shop.CodeOf(err), language.Explain(err))
	}
}

// cleanRun is the data of work to which nothing happens. Call it before the scene that is to be compared with it.
func cleanRun(t *testing.T, work func(*scene), without ...string) []string {
	t.Helper()
	s := newScene(t)
	work(s)
	return s.dump(without...)
}

// submit imports so many orders, and leaves their comments with Claude.
func (s *scene) submit(rows int) {
	s.t.Helper()
	s.must(s.importFile(s.sheet(rows), rows))
	s.must(s.agree())
	_, err := s.labeler().Step(s.t.Context())
	s.must(err)
}

// labelled is a clean run from a sheet to its labels.
func labelled(rows int) func(*scene) {
	return func(s *scene) {
		s.submit(rows)
		s.must(s.follow())
	}
}
