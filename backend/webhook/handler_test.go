package webhook

import (
	"bytes"
	"encoding/base64"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/time/rate"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestTwiceIsOnce(t *testing.T) {
	s := newScene(t)
	for _, c := range []struct {
		why, content, header, key string
		repeat                    bool
	}{
		{"an order", anOrder, "", "", false},
		{"in another order and spelling", `{"total":"20","producto":"Concha","pedido":"A1"}`, "", "", true},
		{"its correction", `{"pedido":"A1","producto":"Concha","total":25}`, "", "", false},
		{"no id", `{"total":5}`, "", "", false},
		{"no id again", `[{"total":5}]`, "", "", true},
		{"told apart by a field that is not stored", `{"total":5,"uuid":"b"}`, "", "", false},
		{"a MessageSid", `{"MessageSid":"SM1","total":5}`, "", "", false},
		{"another with equal values", `{"MessageSid":"SM2","total":5}`, "", "", false},
		{"both in a list", `[{"message_sid":"SM2","total":5,"try":2},{"message_sid":"SM1","total":5}]`, "", "", true},
		{"a header before a MessageSid", `{"MessageSid":"SM1","total":5}`, "Idempotency-Key", "k", false},
		{"that key with other values", `{"total":6}`, "webhook-id", "k", true},
	} {
		var headers []string
		if c.header != "" {
			headers = []string{c.header, c.key}
		}
		reply := s.post(asJSON, c.content, headers...)
		s.expect(http.StatusOK, reply)
		if strings.Contains(reply.Body.String(), `"repeat":true`) != c.repeat {
			t.Errorf("%s: answered %s", c.why, reply.Body)
		}
	}
	s.expectCounts(shop.DeliveryCounts{Accepted: 7, Waiting: 7, Repeated: 5})
}

//tanda:race
func TestRepeatsThatComeTogetherAreOneDelivery(t *testing.T) {
	s := newScene(t)
	var senders sync.WaitGroup
	for range 8 {
		senders.Go(func() { s.post(asJSON, anOrder) })
	}
	senders.Wait()
	s.expectCounts(shop.DeliveryCounts{Accepted: 1, Waiting: 1, Repeated: 7})
}

func TestAMendedBodyMayFollowUnderTheSameKey(t *testing.T) {
	s := newScene(t)
	for range 2 {
		s.expect(http.StatusBadRequest, s.post(asJSON, `{"total":"veinte"}`, "Idempotency-Key", "k"))
	}
	s.expect(http.StatusOK, s.post(asJSON, `{"total":20}`, "Idempotency-Key", "k"))
	s.expectCounts(shop.DeliveryCounts{Accepted: 1, Waiting: 1, Unreadable: 1})
}

func TestOnlyThePresentTokenIsAdmitted(t *testing.T) {
	s := newScene(t)
	for _, wrong := range []string{"", "Bearer ", "Bearer wrong", s.settings.Token} {
		reply := s.post(asJSON, anOrder, "Authorization", wrong)
		s.expect(http.StatusUnauthorized, reply)
		if !strings.HasPrefix(reply.Header().Get("WWW-Authenticate"), "Basic") {
			t.Error("no challenge")
		}
	}
	replaced, err := ReplaceToken(t.Context(), s.db)
	must(t, err)
	s.expect(http.StatusUnauthorized, s.post(asJSON, anOrder))
	s.expectCounts(shop.DeliveryCounts{})
	basic := "Basic " + base64.StdEncoding.EncodeToString([]byte("anyone:"+replaced.Token))
	s.expect(http.StatusOK, s.post(asJSON, anOrder, "Authorization", basic))

	_, err = TurnOff(t.Context(), s.db)
	must(t, err)
	s.expect(http.StatusServiceUnavailable, s.post(asJSON, anOrder, "Authorization", basic))
}

func TestAFormIsAnsweredWithNothingToSendOn(t *testing.T) {
	reply := newScene(t).post(asForm, "MessageSid=SM1&Body=Hola")
	if reply.Body.String() != "<Response/>" || reply.Header().Get("Content-Type") != "text/xml" {
		t.Errorf("answered %s as %s", reply.Body, reply.Header().Get("Content-Type"))
	}
}

func TestWhatIsTooLargeIsRefusedForGood(t *testing.T) {
	s := newScene(t)
	s.expect(http.StatusRequestEntityTooLarge, s.post(asJSON, anOrder+strings.Repeat(" ", maxBytes)))
	s.expect(http.StatusRequestEntityTooLarge, s.post(asJSON, "["+strings.Repeat(anOrder+",", maxObjects)+anOrder+"]"))
	s.expectCounts(shop.DeliveryCounts{Unreadable: 2})
}

func TestWhatCannotBeStoredNowIsPostponed(t *testing.T) {
	for name, hinder := range map[string]func(*scene){
		"a failed commit":  func(s *scene) { s.db.BeforeCommit = func() error { return errors.New("no room") } },
		"too many at once": func(s *scene) { s.handler = newHandler(s.db, rate.NewLimiter(perSecond, 0)) },
	} {
		s := newScene(t)
		hinder(s)
		if reply := s.post(asJSON, anOrder); reply.Code != http.StatusServiceUnavailable || reply.Header().Get("Retry-After") == "" {
			t.Errorf("%s: answered %d %v", name, reply.Code, reply.Header())
		}
		s.expectCounts(shop.DeliveryCounts{})
	}
}

func TestItAnswersWhileTheMainDatabaseIsBeingWritten(t *testing.T) {
	s := newScene(t)
	writing, err := store.Open(t.Context(), s.db.Folder())
	must(t, err)
	defer writing.Close()
	release, err := writing.Lock(store.Importing)
	must(t, err)
	defer release()
	writing.BeforeCommit = func() error {
		s.expect(http.StatusOK, s.post(asJSON, anOrder))
		return nil
	}
	must(t, store.Setting[bool]{Name: "anything"}.Set(t.Context(), writing, true))
	s.expectCounts(shop.DeliveryCounts{Accepted: 1, Waiting: 1})
}

func TestNothingUnredactedIsStoredOrAnswered(t *testing.T) {
	s := newScene(t)
	var seen []byte
	for _, content := range []string{
		`{"id":"WA-5500000012","nombre":"Zenaida","tel":"5500000012","producto":"Pan de Zenaida","nota":"Zenaida, z@correo.mx","calle":"Olmos"}`,
		`{"MessageSid":"5500000012","total":1}`,
		`{"nombre":"Zenaida","total":"Zenaida debe 5500000012"}`,
		`{"fecha":"Zenaida","total":1}`,
		`{"5500000012":{"nombre":"Zenaida"}}`,
		`{"z@correo.mx":"Zenaida"}`,
		`{"nombre":"Zenaida", 5500000012`,
		`Soy Zenaida y vivo en Olmos=1`,
		`Zenaida`,
	} {
		seen = append(seen, s.post(asForm, content).Body.Bytes()...)
	}
	s.post(asJSON, anOrder, "Idempotency-Key", "5500000012")
	s.expectCounts(shop.DeliveryCounts{Accepted: 3, Waiting: 3, Unreadable: 7})
	files, err := filepath.Glob(filepath.Join(s.db.Folder(), "*"))
	must(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		must(t, err)
		seen = append(seen, content...)
	}
	for _, private := range []string{"5500000012", "Zenaida", "z@correo", "Olmos"} {
		if bytes.Contains(seen, []byte(private)) {
			t.Errorf("%s was stored or answered", private)
		}
	}
}
