package faults

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/webhook"
)

const (
	herDelivery = `{"pedido": "W1", "fecha": "2026-04-05", "producto": "Concha", "total": 22,
		"telefono": "` + herPhone + `", "comentario": "` + herComment + `"}`
	otherDelivery = `{"pedido": "W2", "fecha": "2026-04-05", "producto": "Rol", "total": 38, "comentario": "llámenme al 55 0000 0014"}`
	correction    = `{"pedido": "A2", "fecha": "2026-03-13", "producto": "Rol", "total": 41}`
)

// turnOnWebhook takes a free port on loopback.
func (s *scene) turnOnWebhook() {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	s.must(free.Close())
	_, err = webhook.TurnOn(s.t.Context(), s.db, free.Addr().(*net.TCPAddr).Port, false)
	s.must(err)
}

// deliver sends bodies until one is postponed, and returns those that were not answered 200.
func (s *scene) deliver(bodies ...string) (left []string, _ error) {
	listener, err := webhook.Listen(s.t.Context(), s.db)
	if err != nil {
		return bodies, err
	}
	ctx, stop := context.WithCancel(s.t.Context())
	served := make(chan error)
	go func() { served <- listener.Serve(ctx) }()
	defer func() { stop(); s.must(<-served) }()

	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for i, body := range bodies {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, webhook.URL(listener.Settings), strings.NewReader(body))
		s.must(err)
		request.SetBasicAuth("", listener.Settings.Token)
		request.Header.Set("Content-Type", "application/json")
		reply, err := client.Do(request)
		s.must(err)
		s.must(reply.Body.Close())
		if reply.StatusCode == http.StatusServiceUnavailable && reply.Header.Get("Retry-After") != "" {
			return bodies[i:], shop.Fail(shop.Busy, "webhook.not_stored", nil)
		}
		if reply.StatusCode != http.StatusOK {
			s.t.Fatalf("the sender is told %s, and will not try again", reply.Status)
		}
	}
	return nil, nil
}

// receive leaves bodies waiting in the queue.
func (s *scene) receive(bodies ...string) {
	s.turnOnWebhook()
	_, err := s.deliver(bodies...)
	s.must(err)
}

func (s *scene) importDeliveries() error {
	_, err := importer.New(s.db).ImportDeliveries(s.t.Context())
	return err
}

// queue leaves out the repeats, since a delivery whose commit was reported as failed may turn out to be one.
func (s *scene) queue() string {
	counts, err := s.db.Deliveries().Counts(s.t.Context())
	s.must(err)
	return fmt.Sprint("accepted ", counts.Accepted, ", waiting ", counts.Waiting, ", unreadable ", counts.Unreadable)
}

// The sender never repeats what was answered 200, so any such delivery that was not stored stays missing.
func TestEachStepOfADeliveryCanFail(t *testing.T) {
	s := withOrders(t, march)
	s.receive(herDelivery)
	var unanswered []string
	trial{
		from: s.saved(),
		before: func(s *scene) {
			s.turnOnWebhook()
			unanswered = []string{otherDelivery, correction}
		},
		work: func(s *scene) (err error) {
			if unanswered, err = s.deliver(unanswered...); err != nil {
				return err
			}
			return s.importDeliveries()
		},
		data: func(s *scene) []string {
			if holding := s.filesHolding("0000 0014"); len(holding) > 0 {
				s.t.Errorf("a phone is in %v", holding)
			}
			return append(s.dump(), s.queue())
		},
	}.failEachStep(t, disk)
}
