package kills_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"tanda/backend/store"
)

// webhookScenes kill the import of the queue, and the work that must keep its file in step with the main one.
func webhookScenes(f sheets) []scene {
	return []scene{
		{name: "deliveries", set: func(s *shop) { s.receive(0, 40) }, work: []string{"tick"}},
		{
			name: "restore with deliveries", work: []string{"restore", f.backup("deliveries"), "--yes"}, atomic: true,
			set: func(s *shop) {
				s.receive(0, 5)
				s.do("tick")
				s.do("backup", f.backup("deliveries"))
				s.receive(5, 10)
				s.do("tick")
			},
			finish: func(s *shop) {
				twin := s.copy()
				defer twin.close()
				twin.wantDelivered(10)
			},
		},
	}
}

// killListener kills the listener among deliveries. The sender goes on from the first that was not answered 200.
func killListener(t *testing.T, program string, times int) {
	s, random, next := newShop(t, program), rand.New(rand.NewPCG(*seed, 0)), 0
	for range times {
		listener := s.listen()
		// The listener imports once a second, so some kills fall in that.
		time.AfterFunc(time.Duration(random.Float64()*1.2*float64(time.Second)), listener.kill)
		for listener.deliver(next) {
			next++
		}
		listener.wait()
		s.leavesNoTrace()
		if failure := s.inspectCopy().Failure; failure != "" {
			s.fail("the data is not sound: %s", failure)
		}
	}
	s.receive(next, next+1)
	s.wantDelivered(next + 1)
	t.Logf("%d kills among %d deliveries", times, next+1)
}

func (s *shop) wantDelivered(orders int) {
	s.do("tick")
	if got := s.inspect(); got.Failure != "" || got.Orders != orders || got.Queue != (queue{Accepted: orders}) {
		s.fail("%d orders were answered 200, and there are %d, with a queue of %+v. %s", orders, got.Orders, got.Queue, got.Failure)
	}
}

// queue is what tanda webhook counts.
type queue struct{ Accepted, Waiting int }

func (s *shop) queue() queue {
	if _, err := os.Stat(filepath.Join(s.data(), store.WebhookFile)); err != nil {
		return queue{}
	}
	return decode[queue](s, s.do("webhook"))
}

// listener is a running tanda listen.
type listener struct {
	URL, Token string
	shop       *shop
	kill, wait func()
}

func (s *shop) listen() listener {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	s.must(free.Close())
	l := decode[listener](s, s.do("webhook", "on", "--port", strconv.Itoa(free.Addr().(*net.TCPAddr).Port)))
	command := s.command("listen")
	output, err := command.StdoutPipe()
	s.must(err)
	s.must(command.Start())
	s.story = append(s.story, "listen")
	l.shop, l.kill, l.wait = s, func() { _ = command.Process.Kill() }, func() { _ = command.Wait() }
	s.t.Cleanup(l.kill)
	_, err = bufio.NewReader(output).ReadString('\n') // it prints its address once it listens
	s.must(err)
	return l
}

// deliver reports whether the nth order was answered.
func (l listener) deliver(n int) bool {
	body := fmt.Sprintf(`{"MessageSid": "SM%d", "fecha": "2026-03-13", "producto": "Concha", "total": %d,
		"telefono": %[3]q, "comentario": "Llámenme al %[3]s"}`, n, 20+n, leaverPhone)
	request, err := http.NewRequestWithContext(l.shop.t.Context(), http.MethodPost, l.URL, strings.NewReader(body))
	l.shop.must(err)
	request.SetBasicAuth("", l.Token)
	request.Header.Set("Content-Type", "application/json")
	reply, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return false
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		l.shop.fail("order %d was answered %s", n, reply.Status)
	}
	return true
}

// receive leaves the orders from one number up to another in the queue. The lock keeps the listener from importing them.
func (s *shop) receive(from, to int) {
	db, err := store.Open(s.t.Context(), s.data())
	s.must(err)
	defer db.Close()
	release, err := db.Lock(store.Importing)
	s.must(err)
	defer release()
	l := s.listen()
	defer l.wait()
	defer l.kill()
	for n := from; n < to; n++ {
		if !l.deliver(n) {
			s.fail("order %d was not answered", n)
		}
	}
}
