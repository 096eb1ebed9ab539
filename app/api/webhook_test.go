package api

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"tanda/backend/shop"
	"tanda/backend/webhook"
)

const deliveredOrder = `{"pedido": "A1", "fecha": "2026-03-13", "producto": "Concha", "total": 108, "comentario": "Llegó frío"}`

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	succeed(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (p page) listenOn(port int) WebhookStatus {
	p.t.Helper()
	return call[WebhookStatus](p, "webhook/move", WebhookReach{Port: port})
}

// deliverTo returns the status of the answer, or 0 if nobody listens.
func deliverTo(t *testing.T, hook WebhookStatus, body string) int {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, hook.URL, strings.NewReader(body))
	succeed(t, err)
	request.Close = true
	request.Header.Set("Authorization", "Bearer "+hook.Token)
	request.Header.Set("Content-Type", "application/json")
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer reply.Body.Close()
	return reply.StatusCode
}

func expectAnswer(t *testing.T, want int, hook WebhookStatus, when string) {
	t.Helper()
	if got := deliverTo(t, hook, deliveredOrder); got != want {
		t.Fatalf("%s it answered %d, want %d", when, got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}

//tanda:race
func TestTheListenerFollowsHerSettings(t *testing.T) {
	app := openApp(t, Config{})
	if status := call[WebhookStatus](app, "webhook/status", None{}); status.On || app.folders.own.db.HasWebhook() {
		t.Fatalf("before she turned it on: %+v", status)
	}
	first := app.listenOn(freePort(t))
	expectAnswer(t, http.StatusOK, first, "once on")

	moved := app.listenOn(freePort(t))
	expectAnswer(t, 0, first, "at the old port")
	expectAnswer(t, http.StatusOK, moved, "at the new port")

	replaced := call[WebhookStatus](app, "webhook/replace-token", None{})
	expectAnswer(t, http.StatusUnauthorized, moved, "to the old token")
	expectAnswer(t, http.StatusOK, replaced, "to the new token")

	call[WebhookStatus](app, "webhook/set", WebhookSwitch{false})
	expectAnswer(t, 0, replaced, "once off")
	app.expectFailure(shop.Refused, "webhook/test", None{})
	call[WebhookStatus](app, "webhook/set", WebhookSwitch{true})
	expectAnswer(t, http.StatusOK, replaced, "once on again")

	app.expectFailure(shop.Usage, "webhook/move", WebhookReach{Port: 70000})
	succeed(t, app.Close())
	expectAnswer(t, 0, replaced, "once closed")

	openApp(t, Config{Folder: app.folders.path})
	eventually(t, "it listens on opening", func() bool { return deliverTo(t, replaced, deliveredOrder) == http.StatusOK })
}

//tanda:race
func TestTheListenerFollowsWhatACommandChanged(t *testing.T) {
	app := openApp(t, Config{})
	settings, err := webhook.TurnOn(t.Context(), app.folders.own.db, freePort(t), false)
	succeed(t, err)
	hook := WebhookStatus{URL: webhook.URL(settings), Token: settings.Token}
	eventually(t, "it listens", func() bool { return deliverTo(t, hook, deliveredOrder) == http.StatusOK })
}

//tanda:race
func TestATakenPortIsToldAndGetsNoToken(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the other program was called")
	}))
	defer other.Close()
	app := openApp(t, Config{})
	hook := app.listenOn(other.Listener.Addr().(*net.TCPAddr).Port)
	if hook.Stopped == nil {
		t.Fatalf("nothing says that it does not listen: %+v", hook)
	}
	app.expectFailure(hook.Stopped.Code, "webhook/test", None{})
	openAlerts := func() int { return call[OpenAlerts](app, "alerts/open", None{}).Count }
	eventually(t, "an alert says so", func() bool { return openAlerts() == 1 })

	other.Close()
	if status := call[WebhookStatus](app, "webhook/status", None{}); status.Stopped != nil {
		t.Fatalf("with the port free: %+v", status.Stopped)
	}
	expectAnswer(t, http.StatusOK, hook, "with the port free")
	eventually(t, "the alert is resolved", func() bool { return openAlerts() == 0 })
}

func TestTheTestStoresNothingAndDeliveriesAreListed(t *testing.T) {
	app := openApp(t, Config{})
	hook := app.listenOn(freePort(t))
	call[None](app, "webhook/test", None{})
	if status := call[WebhookStatus](app, "webhook/status", None{}); len(status.Deliveries) > 0 {
		t.Fatalf("the test left %+v", status.Deliveries)
	}

	for _, body := range []string{deliveredOrder, deliveredOrder, deliveredOrder, `{"pedido": `} {
		deliverTo(t, hook, body)
	}
	status := call[WebhookStatus](app, "webhook/status", None{})
	if status.Accepted != 1 || status.Repeated != 2 || status.Unreadable != 1 || len(status.Deliveries) != 2 {
		t.Fatalf("got %+v", status)
	}
	if cut, order := status.Deliveries[0], status.Deliveries[1]; !strings.Contains(cut.Why, "JSON") || order.Repeats != 2 || order.Why != "" {
		t.Errorf("got %+v", status.Deliveries)
	}
}

//tanda:race
func TestADeliveryReachesHerOwnDataWhileTheSampleIsOnShow(t *testing.T) {
	app := openApp(t, Config{})
	hook := app.listenOn(freePort(t))
	before := call[Revision](app, "app/revision", None{})
	call[Waiting](app, "sample/enter", None{})
	expectAnswer(t, http.StatusOK, hook, "in the sample")
	call[WebhookStatus](app, "webhook/set", WebhookSwitch{false})

	eventually(t, "the queue is empty", func() bool {
		counts, err := app.folders.own.db.Deliveries().Counts(t.Context())
		return err == nil && counts.Waiting == 0
	})
	if app.state().HasOrders {
		t.Error("the sample got the order")
	}
	call[None](app, "sample/leave", None{})
	if totals := app.totals(); totals.Orders != 1 || call[Revision](app, "app/revision", None{}) == before {
		t.Errorf("her data holds %+v, or the screens cannot tell that it changed", totals)
	}
}

//tanda:race
func TestItGoesOnReceivingAfterARestore(t *testing.T) {
	app := openApp(t, Config{})
	hook := app.listenOn(freePort(t))
	call[PickedBackup](app, "backup/upload?name=copia.tanda", app.post("backup/save", None{}).Body.Bytes())
	call[RestoreDone](app, "backup/restore", None{})
	expectAnswer(t, http.StatusOK, hook, "after the restore")
	eventually(t, "the order is stored", func() bool { return app.totals().Orders == 1 })
}
