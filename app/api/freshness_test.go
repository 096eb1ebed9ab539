package api

import (
	"testing"
	"time"

	"tanda/backend/runner"
	"tanda/backend/shop"
	"tanda/backend/webhook"
)

func TestTheWebhookIsAsFreshAsItsLastImportedDelivery(t *testing.T) {
	app := openApp(t, Config{}).stopBackground()
	own := app.folders.own
	_, err := webhook.TurnOn(t.Context(), own.db, freePort(t), false)
	succeed(t, err)
	own.db.Now = func() time.Time { return time.Date(2026, 3, 13, 9, 0, 0, 0, time.UTC) }
	receive := func(number string) time.Time {
		at := app.later(time.Hour)
		row := shop.DeliveredRow{Values: shop.Values{Number: number, Date: "2026-03-13", Product: "Concha"}}
		_, err := own.db.Deliveries().Receive(t.Context(), shop.Delivery{Key: number, Rows: []shop.DeliveredRow{row}})
		succeed(t, err)
		return at
	}
	var imported time.Time
	for _, number := range []string{"P-1", "P-2"} {
		imported = receive(number)
		_, err := runner.ImportDeliveries(t.Context(), own.db, own.labelling.Labeler)
		succeed(t, err)
	}
	receive("P-3")
	if sources := call[Freshness](app, "results/freshness", None{}).Sources; len(sources) != 1 || !sources[0].At.Equal(imported) {
		t.Errorf("got %+v, want %s", sources, imported)
	}
}
