package webhook_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tanda/backend/importer"
	"tanda/backend/keeping"
	"tanda/backend/runner"
	"tanda/backend/sample"
	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/webhook"
)

// BenchmarkAnswers delivers 100 orders a second beside long work in the same process, as in the window.
func BenchmarkAnswers(b *testing.B) {
	var csv bytes.Buffer
	must(b, sample.Bakery{Rows: 112_320, Seed: 1, DistinctComments: 0.5}.WriteCSV(&csv))
	importFile := func(db *store.DB) error {
		_, err := importer.New(db).Import(b.Context(), importer.InMemory("pedidos.csv", csv.Bytes()), importer.Options{}, importer.Run{})
		return err
	}
	backUpAndRestore := func(db *store.DB) error {
		var backup bytes.Buffer
		if _, err := keeping.Backup(b.Context(), db, &backup); err != nil {
			return err
		}
		_, err := keeping.Restore(b.Context(), db, keeping.File{SectionReader: io.NewSectionReader(bytes.NewReader(backup.Bytes()), 0, int64(backup.Len()))})
		return err
	}
	nothing := func(*store.DB) error { return nil }
	rest := func(*store.DB) error { time.Sleep(2 * time.Second); return nil }
	b.Run("alone", func(b *testing.B) { measureAnswers(b, nothing, rest) })
	b.Run("import", func(b *testing.B) { measureAnswers(b, nothing, importFile) })
	b.Run("restore", func(b *testing.B) { measureAnswers(b, importFile, backUpAndRestore) })
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func measureAnswers(b *testing.B, prepare, work func(*store.DB) error) {
	var waits []time.Duration
	for b.Loop() {
		db := storetest.Open(b)
		must(b, prepare(db))
		settings, stop := listenAndDrain(b, db)
		ctx, finish := context.WithCancel(b.Context())
		answered := make(chan []time.Duration)
		go func() { answered <- deliverSteadily(ctx, b, settings) }()
		err := work(db)
		finish()
		these := <-answered
		stop()
		must(b, err)

		_, err = runner.ImportDeliveries(b.Context(), db, nil)
		must(b, err)
		stored, err := store.Column[int](b.Context(), db.Reader(), "SELECT count(*) FROM lines WHERE number GLOB 'WEB-*'")
		if err != nil || stored[0] != len(these) {
			b.Fatalf("%v of %d deliveries are stored: %v", stored, len(these), err)
		}
		waits = append(waits, these...)
	}
	slices.Sort(waits)
	for unit, percent := range map[string]int{"ms-median": 50, "ms-p99": 99, "ms-slowest": 100} {
		b.ReportMetric(waits[(len(waits)-1)*percent/100].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(len(waits)), "answers")
}

func listenAndDrain(b *testing.B, db *store.DB) (_ shop.WebhookSettings, stop func()) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	must(b, free.Close())
	settings, err := webhook.TurnOn(b.Context(), db, free.Addr().(*net.TCPAddr).Port, false)
	must(b, err)
	listener, err := webhook.Listen(b.Context(), db)
	must(b, err)
	ctx, cancel := context.WithCancel(b.Context())
	report := func(err error) {
		if err != nil && ctx.Err() == nil {
			b.Error(err)
		}
	}
	var running sync.WaitGroup
	running.Go(func() { report(listener.Serve(ctx)) })
	running.Go(func() { runner.DrainDeliveries(ctx, db, nil, report) })
	return settings, func() { cancel(); running.Wait() }
}

// deliverSteadily counts each wait from the moment when the delivery was due, so that a stall hides none of them.
func deliverSteadily(ctx context.Context, b *testing.B, to shop.WebhookSettings) (waits []time.Duration) {
	const order = `{"pedido": "WEB-%d", "fecha": "2026-03-13", "producto": "Concha", "total": 22,
		"telefono": "55 0000 0012", "comentario": "Llegó frío, llámenme al 55 0000 0012"}`
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	var (
		mu      sync.Mutex
		senders sync.WaitGroup
	)
	for n, start := 0, time.Now(); ctx.Err() == nil; n++ {
		due := start.Add(time.Duration(n) * time.Second / 100)
		time.Sleep(time.Until(due))
		senders.Go(func() {
			request, _ := http.NewRequestWithContext(b.Context(), http.MethodPost, webhook.URL(to), strings.NewReader(fmt.Sprintf(order, n)))
			request.SetBasicAuth("", to.Token)
			request.Header.Set("Content-Type", "application/json")
			reply, err := client.Do(request)
			if err != nil {
				b.Error(err)
				return
			}
			defer reply.Body.Close()
			if reply.StatusCode != http.StatusOK {
				b.Error(reply.Status)
			}
			wait := time.Since(due)
			mu.Lock()
			defer mu.Unlock()
			waits = append(waits, wait)
		})
	}
	senders.Wait()
	return waits
}
