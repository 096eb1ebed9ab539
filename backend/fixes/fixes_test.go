package fixes

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"tanda/backend/claude/claudetest"
	"tanda/backend/importer"
	"tanda/backend/insights"
	"tanda/backend/keychain"
	"tanda/backend/labeler"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

const cold, praise = "El café llegó frío", "Todo muy rico"

// scene is a shop on 10 October 2025.
type scene struct {
	t       *testing.T
	db      *store.DB
	labeler *labeler.Labeler
	orders  int
}

func newScene(t *testing.T) *scene {
	keyring.MockInit()
	claudetest.Start(t) // first, since a labeler takes its address when it is made
	db := storetest.Open(t)
	db.Now = func() time.Time { return time.Date(2025, 10, 10, 12, 0, 0, 0, time.Local) }
	return &scene{t: t, db: db, labeler: labeler.New(db, &keychain.Keychain{})}
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// comment imports so many orders of one day with that comment.
func (s *scene) comment(date, text string, times int) {
	s.t.Helper()
	sheet := "Pedido,Fecha,Comentario\n"
	for range times {
		s.orders++
		sheet += fmt.Sprintf("P-%d,%s,%s\n", s.orders, date, text)
	}
	_, err := importer.New(s.db).Import(s.t.Context(), importer.InMemory("pedidos.csv", []byte(sheet)), importer.Options{}, importer.Run{})
	s.must(err)
}

func (s *scene) applyRules() {
	s.t.Helper()
	_, err := s.labeler.ApplyRules(s.t.Context())
	s.must(err)
}

func (s *scene) fix(problem, date, note string) {
	s.t.Helper()
	_, err := Add(s.t.Context(), s.db, shop.Fix{Problem: problem, Date: date, Note: note})
	s.must(err)
}

func (s *scene) list(language words.Language) []Assessment {
	s.t.Helper()
	all, err := List(s.t.Context(), s.db, insights.New(s.db), language)
	s.must(err)
	return all
}

func TestEachSideCountsItsOwnLabelledComments(t *testing.T) {
	s := newScene(t)
	s.comment("2025-02-27", cold, 7)
	s.comment("2025-02-28", cold, 12)
	s.comment("2025-08-30", praise, 28)
	s.comment("2025-08-31", cold, 1)
	s.comment("2025-10-01", praise, 39)
	s.applyRules()
	s.comment("2025-10-02", "Nadie lo ha leído", 9)
	s.fix("frio", "2025-08-31", "")

	got := s.list(words.Spanish)[0]
	if got.Before != (Evidence{40, 12}) || got.After != (Evidence{40, 1}) || got.Verdict != Better || got.Title != "Funcionó" ||
		got.Sentence != "Antes se quejaban de esto 12 de 40 comentarios (30%). Desde entonces, 1 de 40 (3%)." {
		t.Errorf("got %+v", got)
	}
}

func TestTooEarlySaysWhatIsMissing(t *testing.T) {
	s := newScene(t)
	s.comment("2025-04-01", cold, 24)
	s.comment("2025-09-30", praise, 96)
	s.applyRules()
	s.fix("frio", "2025-10-01", "")
	s.fix("caro", "2025-09-30", "")
	s.fix("frio", "2025-01-01", "")
	for i, want := range []string{"about 13 more weeks", "only a large change", "no classified comments from the six months"} {
		if got := s.list(words.English)[i]; got.Verdict != TooEarly || !strings.Contains(got.Sentence, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestAChangeOfAuthorIsNotTakenForAnEffect(t *testing.T) {
	s := newScene(t)
	s.db.Now = time.Now
	s.comment("2025-08-01", "Todo excelente", 40)
	s.must(s.labeler.Consent(t.Context(), labeler.Job{}))
	_, err := s.labeler.Follow(t.Context(), labeler.FollowOptions{Poll: time.Millisecond, Report: func(labeler.Progress, error) {}})
	s.must(err)
	s.comment("2025-06-01", cold, 20)
	s.comment("2025-06-02", praise, 20)
	s.applyRules()
	s.fix("frio", "2025-07-01", "")
	if got := s.list(words.English)[0]; got.Verdict != LooksBetter || !strings.Contains(got.Sentence, "Claude read more") {
		t.Errorf("got %+v", got)
	}
}

func TestAFixFollowsItsProblem(t *testing.T) {
	s := newScene(t)
	s.comment("2025-06-01", cold, 4)
	s.applyRules()
	s.fix("frio", "2025-07-01", "")
	s.must(problems.Save(t.Context(), s.db, shop.Problem{Key: "frio", Topic: shop.TopicProduct, MergedInto: "entrega_tarde"}))
	if got := s.list(words.Spanish)[0]; got.Problem != "entrega_tarde" || got.Before.Complaints != 4 {
		t.Errorf("after a merge: %+v", got)
	}
	for _, step := range []struct {
		retired bool
		fixes   int
	}{{true, 0}, {false, 1}} {
		s.must(problems.Save(t.Context(), s.db, shop.Problem{Key: "frio", Topic: shop.TopicProduct, Retired: step.retired}))
		if got := s.list(words.Spanish); len(got) != step.fixes {
			t.Errorf("retired %v: %+v", step.retired, got)
		}
	}
}

func TestANoteIsRedactedAndStoredOnce(t *testing.T) {
	s := newScene(t)
	for range 2 {
		s.fix("frio", "2025-10-10", " Vasos nuevos,\ntel. 55 1234 5678 ")
	}
	if got := s.list(words.Spanish); len(got) != 1 || got[0].Note != "Vasos nuevos, tel. [teléfono]" {
		t.Errorf("got %+v", got)
	}
}

func TestABadFixIsRefused(t *testing.T) {
	s := newScene(t)
	for fix, want := range map[shop.Fix]string{
		{Problem: "fria", Date: "2025-07-01"}:                                 "Choose one of these: sabor, ",
		{Problem: "frio"}:                                                     "date of the fix is missing",
		{Problem: "frio", Date: "2025-02-30"}:                                 "will not do",
		{Problem: "frio", Date: "0025-07-01"}:                                 "will not do",
		{Problem: "frio", Date: "2025-10-11"}:                                 "has not come yet",
		{Problem: "frio", Date: "2025-07-01", Note: strings.Repeat("ñ", 201)}: "has 201 characters",
	} {
		if _, err := Add(t.Context(), s.db, fix); err == nil || !strings.Contains(words.English.Explain(err), want) {
			t.Errorf("%+v gave %v, want %q", fix, err, want)
		}
	}
	if got := s.list(words.Spanish); len(got) != 0 {
		t.Errorf("stored %+v", got)
	}
}
