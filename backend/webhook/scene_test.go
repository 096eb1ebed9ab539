package webhook

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/time/rate"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	asJSON  = "application/json"
	asForm  = "application/x-www-form-urlencoded"
	anOrder = `{"pedido": "A1", "producto": "Concha", "total": 20}`
)

// scene is a shop with its webhook on, on the 3rd of April of 2026.
type scene struct {
	*testing.T
	db       *store.DB
	settings shop.WebhookSettings
	handler  http.Handler
}

func newScene(t *testing.T) *scene {
	db := storetest.Open(t)
	db.Now = func() time.Time { return time.Date(2026, 4, 3, 12, 0, 0, 0, time.Local) }
	settings, err := TurnOn(t.Context(), db, 0, false)
	must(t, err)
	return &scene{t, db, settings, newHandler(db, rate.NewLimiter(perSecond, burst))}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// post delivers a body with the token. Headers come in pairs of name and value.
func (s *scene) post(contentType, content string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodPost, path, strings.NewReader(content))
	request.Header.Set("Authorization", "Bearer "+s.settings.Token)
	request.Header.Set("Content-Type", contentType)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply := httptest.NewRecorder()
	s.handler.ServeHTTP(reply, request)
	return reply
}

func (s *scene) expect(status int, reply *httptest.ResponseRecorder) {
	s.Helper()
	if reply.Code != status {
		s.Fatalf("answered %d %s, want %d", reply.Code, reply.Body, status)
	}
}

func (s *scene) expectCounts(want shop.DeliveryCounts) {
	s.Helper()
	got, err := s.db.Deliveries().Counts(s.Context())
	must(s, err)
	if got != want {
		s.Errorf("counted %+v, want %+v", got, want)
	}
}

func (s *scene) last() shop.Delivery {
	s.Helper()
	recent, err := s.db.Deliveries().Recent(s.Context(), 1)
	must(s, err)
	return recent[0]
}
