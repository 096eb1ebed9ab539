package runner

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"tanda/backend/insights"
	"tanda/backend/keeping"
	"tanda/backend/problems"
	"tanda/backend/shop"
	"tanda/backend/words"
)

const (
	commentsHeader = "Pedido,Fecha,Teléfono,Comentario\n"
	cockroach      = "P-1,2026-03-14,5512345678,Vi una cucaracha en la vitrina\n"
	hair           = "P-2,2026-03-20,5587654321,Había un pelo en mi comida\n"
)

// receive has a tick import a file of those rows.
func (s *scene) receive(name, rows string) {
	s.t.Helper()
	s.save(name, commentsHeader+rows, time.Hour)
	s.tick(Worked)
}

// wantNotifications takes the new alerts' notifications.
func (s *scene) wantNotifications(want ...string) {
	s.t.Helper()
	alerts, err := s.db.Alerts().TakeUnannounced(s.t.Context())
	s.must(err)
	if got := Notifications(alerts, words.English); !slices.Equal(got, want) {
		s.t.Fatalf("notified %q, want %q", got, want)
	}
}

func withCockroach(t *testing.T) *scene {
	t.Helper()
	s := newScene(t)
	s.receive("a.csv", cockroach)
	s.wantNotifications("Urgent: a comment of 2026-03-14 speaks of pests. Read it today.")
	return s
}

func TestYearsOfHistoryRaiseOneUrgentAlert(t *testing.T) {
	s := newScene(t)
	for year := 2023; year <= 2025; year++ {
		var rows strings.Builder
		for day := 1; day <= 365; day += 5 {
			date := time.Date(year, 1, day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
			fmt.Fprintf(&rows, "P-%d-%d,%s,,Vi una cucaracha en la mesa %d\n", year, day, date, day)
		}
		s.receive(fmt.Sprint(year, ".csv"), rows.String())
	}
	s.wantAlerts("urgent.plagas open")
	s.want("SELECT facts FROM alerts WHERE facts LIKE '%cucaracha%'")
}

func TestAnOldMentionRaisesNoAlert(t *testing.T) {
	s := newScene(t)
	s.receive("a.csv", cockroach+"P-9,2026-08-14,,Muy rico\n")
	s.wantAlerts()
}

func TestOnlyANewUrgentCommentRaisesAnotherAlert(t *testing.T) {
	s := withCockroach(t)
	s.must(s.db.Alerts().Dismiss(t.Context(), 1))
	s.receive("longer.csv", "P-9,2026-03-15,,Muy rico\n"+cockroach)

	var backup bytes.Buffer
	_, err := keeping.Backup(t.Context(), s.db, &backup)
	s.must(err)
	_, err = keeping.Restore(t.Context(), s.db, keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(backup.Bytes()), 0, int64(backup.Len()))})
	s.must(err)
	s.tick(Idle)
	s.wantAlerts("urgent.plagas dismissed")

	s.must(Watch(t.Context(), s.db, s.folder))
	s.receive("b.csv", hair)
	s.wantAlerts("urgent.plagas dismissed", "urgent.objeto open")
	s.wantNotifications("Urgent: a comment of 2026-03-20 speaks of something foreign in the food. Read it today.")
}

func TestAnAlertLeftOpenDoesNotSilenceALaterComment(t *testing.T) {
	s := withCockroach(t)
	s.pass(urgentJoinsFor)
	s.receive("b.csv", hair)
	s.receive("c.csv", "P-9,2026-08-14,,Muy rico\n") // by which both are old
	s.wantAlerts("urgent.plagas open", "urgent.objeto open")
}

func TestRelabellingRaisesNoSecondAlert(t *testing.T) {
	s := withCockroach(t)
	s.must(s.db.Alerts().Dismiss(t.Context(), 1))
	s.must(problems.Save(t.Context(), s.db, shop.Problem{Key: "plagas", Topic: shop.TopicHygiene, MergedInto: "objeto"}))
	s.tick(Idle)
	s.wantAlerts("urgent.objeto dismissed")
}

func TestAnUrgentAlertIsResolvedWithItsComment(t *testing.T) {
	for name, change := range map[string]func(*scene) error{
		"corrected": func(s *scene) error {
			_, err := s.db.Corrections().Correct(s.t.Context(), shop.Correction{Line: 1, Label: shop.Label{Topic: shop.TopicOther, Tone: shop.Neutral}})
			return err
		},
		"erased": func(s *scene) error {
			_, err := keeping.Forget(s.t.Context(), s.db, keeping.Person{Phone: "5512345678"})
			return err
		},
		"undone": func(s *scene) error {
			_, err := s.db.Imports().Undo(s.t.Context(), 1)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := withCockroach(t)
			s.must(change(s))
			s.tick(Idle)
			s.wantAlerts("urgent.plagas resolved")
		})
	}
}

func TestLookingAgainReadsNoCommentAndWritesNothing(t *testing.T) {
	s := withCockroach(t)
	s.db.BeforeCommit = func() error { return errors.New("it wrote") }
	s.must(UpdateUrgentAlerts(t.Context(), s.db, (*insights.Engine)(nil)))
}

func TestAnUrgentAlertIsNotLostAmongMany(t *testing.T) {
	for _, problem := range problems.BuiltIn() {
		if !problem.Urgent {
			continue
		}
		comment := urgentComment{text: 1}
		alert := urgentAlert("1", []urgentComment{comment}, map[urgentComment]string{comment: problem.Key})
		said := Notifications(append(make([]shop.Alert, maxNotifications), alert), words.Spanish)
		if len(said) != 2 || !strings.HasPrefix(said[1], "Urgente: un comentario habla de ") {
			t.Errorf("%s: said %q", problem.Key, said)
		}
	}
}
