package webhook

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store/storetest"
)

// listen opens the webhook on a free port of loopback.
func (s *scene) listen() *Listener {
	free, err := net.Listen("tcp", loopback+":0")
	must(s, err)
	s.settings, err = TurnOn(s.Context(), s.db, free.Addr().(*net.TCPAddr).Port, false)
	must(s, err)
	must(s, free.Close())
	listener, err := Listen(s.Context(), s.db)
	must(s, err)
	return listener
}

// serve returns a channel that is closed when Serve ends.
func (s *scene) serve(listener *Listener) <-chan struct{} {
	ctx, stop := context.WithCancel(s.Context())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := listener.Serve(ctx); err != nil {
			s.Error(err)
		}
	}()
	s.Cleanup(func() { stop(); <-ended })
	return ended
}

func TestItIsOffUntilTurnedOn(t *testing.T) {
	db := storetest.Open(t)
	if _, err := Listen(t.Context(), db); shop.CodeOf(err) != shop.Refused || db.HasWebhook() {
		t.Errorf("got %v, and a file: %v", err, db.HasWebhook())
	}
}

func TestOnlyHerChoiceLeavesLoopback(t *testing.T) {
	for network, want := range map[bool]string{false: "127.0.0.1:8737", true: ":8737"} {
		if got := bindAddress(shop.WebhookSettings{Port: DefaultPort, Network: network}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

//tanda:race
func TestItListensUntilTurnedOff(t *testing.T) {
	s := newScene(t)
	ended := s.serve(s.listen())
	must(t, Probe(t.Context(), s.settings))
	s.expectCounts(shop.DeliveryCounts{})
	if _, err := Listen(t.Context(), s.db); shop.CodeOf(err) != shop.Busy {
		t.Errorf("a second listener: %v", err)
	}
	stale := s.settings
	stale.Token = "old"
	if err := Probe(t.Context(), stale); err == nil {
		t.Error("a wrong token passed the test")
	}
	_, err := TurnOff(t.Context(), s.db)
	must(t, err)
	<-ended
	if err := Probe(t.Context(), s.settings); shop.CodeOf(err) != shop.NoNetwork {
		t.Errorf("once off: %v", err)
	}
}

func TestItCanOnlyReceive(t *testing.T) {
	s := newScene(t)
	for target, status := range map[string]int{path: http.StatusMethodNotAllowed, "/": http.StatusNotFound, "/api/state": http.StatusNotFound} {
		request, reply := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
		request.SetBasicAuth("", s.settings.Token)
		s.handler.ServeHTTP(reply, request)
		s.expect(status, reply)
	}
}

//tanda:race
func TestASlowSenderIsCutOffAndStoresNothing(t *testing.T) {
	s := newScene(t)
	listener := s.listen()
	listener.server.ReadTimeout /= 100
	s.serve(listener)
	sender, err := net.Dial("tcp", bindAddress(s.settings))
	must(t, err)
	defer sender.Close()
	must(t, sender.SetDeadline(time.Now().Add(requestTimeout)))
	_, err = fmt.Fprintf(sender, "POST %s HTTP/1.1\r\nHost: tanda\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: 9\r\n\r\ntotal=42",
		path, s.settings.Token, asForm)
	must(t, err)
	reply, err := io.ReadAll(sender)
	must(t, err)
	if !strings.HasPrefix(string(reply), "HTTP/1.1 503") {
		t.Errorf("answered %s", reply)
	}
	s.expectCounts(shop.DeliveryCounts{})
}
