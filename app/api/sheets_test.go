package api

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/importer"
	"tanda/backend/shop"
)

func sheetRows(orders int) [][]any {
	rows := [][]any{{"Pedido", "Fecha", "Producto", "Total"}}
	for i := range orders {
		rows = append(rows, []any{fmt.Sprint("P-", i+1), fmt.Sprintf("2025-03-%02d", i+1), "Concha", 20 + i})
	}
	return rows
}

// connectedApp has imported a sheet of five orders.
func connectedApp(t *testing.T) (page, *googletest.Fake) {
	t.Helper()
	fake := googletest.Start(t)
	fake.SetRows(t, sheetRows(5))
	app := openApp(t, Config{}).stopBackground()
	app.importFile(call[Waiting](app, "sheets/open", SheetLink{Link: googletest.Link}).Files[0].ID)
	return app, fake
}

func (p page) sheets(route string, request any) []ConnectedSheet {
	p.t.Helper()
	return call[ConnectedSheets](p, "sheets/"+route, request).Sheets
}

func (p page) refreshSheets(opening bool) {
	background{p.folders, p.preferences, nil, slog.New(slog.DiscardHandler)}.refreshSheets(p.t.Context(), opening)
}

func (p page) expectOrders(want int) {
	p.t.Helper()
	if got := p.totals().Orders; got != want {
		p.t.Fatalf("there are %d orders, want %d", got, want)
	}
}

// later sets the clock of her folder forward.
func (p page) later(by time.Duration) time.Time {
	now := p.folders.own.db.Now().Add(by).Truncate(time.Second)
	p.folders.own.db.Now = func() time.Time { return now }
	return now
}

func TestASheetIsImportedAsItWasPreviewed(t *testing.T) {
	fake := googletest.Start(t)
	fake.SetRows(t, sheetRows(5))
	app := openApp(t, Config{}).stopBackground()
	file := call[Waiting](app, "sheets/open", SheetLink{Link: googletest.Link}).Files[0]
	preview := call[importer.Preview](app, "import/preview", ImportRequest{File: file.ID})
	if listed := app.sheets("list", None{}); file.Name != googletest.Title || !file.Exposed || preview.Counts.Added != 5 || len(listed) != 0 {
		t.Fatalf("before importing: %+v, %+v, %+v", file, preview.Counts, listed)
	}

	fake.SetRows(t, sheetRows(9))
	app.importFile(file.ID)
	app.expectOrders(5)
	if listed := app.sheets("list", None{}); len(listed) != 1 || listed[0].SyncedAt == nil || fake.Downloads() != 1 {
		t.Errorf("after %d downloads: %+v", fake.Downloads(), listed)
	}
	for _, route := range []string{"sheets/list", "app/state", "import/progress", "results/freshness"} {
		if reply := app.post(route, None{}).Body.String(); strings.Contains(reply, googletest.ID) {
			t.Errorf("%s gives the link away: %s", route, reply)
		}
	}
}

func TestAPrivateSheetNeedsItsAccount(t *testing.T) {
	fake := googletest.Start(t)
	fake.SetRows(t, sheetRows(5))
	fake.SetAccess(googletest.Private)
	app := openApp(t, Config{Desktop: fakeDesktop{chosen: []string{fake.KeyFile(t)}}}).stopBackground()
	app.expectFailure(shop.BadLink, "sheets/open", SheetLink{Link: "pedidos"})
	app.expectFailure(shop.NotShared, "sheets/open", SheetLink{Link: googletest.Link})
	app.expectFailure(shop.BadAccount, "sheets/account", KeyFile{savedEarlier(t, t.TempDir(), "otro.json", []byte("{}"))})

	account := call[ServiceAccount](app, "sheets/choose-account", None{})
	file := call[Waiting](app, "sheets/open", SheetLink{googletest.Link, account.Path}).Files[0]
	app.importFile(file.ID)
	if sheet := app.sheets("refresh", None{})[0]; account.Address != googletest.Account || file.Exposed || !sheet.Private || sheet.Why != nil {
		t.Errorf("got %+v, %+v, %+v", account, file, sheet)
	}
}

func TestAHeldRefreshOpensItsPreview(t *testing.T) {
	app, fake := connectedApp(t)
	rows := sheetRows(7)
	fake.SetRows(t, append(rows[:2], rows[3:]...))
	held := app.sheets("refresh", None{})[0]
	if !held.Held || held.Why == nil || held.Why.Code != shop.RowsMissing {
		t.Fatalf("got %+v", held)
	}
	if alerts := call[History](app, "history/list", None{}).Alerts; len(alerts) != 1 || !alerts[0].Sheet {
		t.Errorf("the alerts are %+v", alerts)
	}
	app.expectOrders(5)

	file := call[Waiting](app, "sheets/review", held.SheetID).Files[0].ID
	call[ImportProgress](app, "import/start", ImportRequest{file, importer.Options{Absent: "remove"}})
	app.finish()
	app.expectOrders(6)
	if listed := app.sheets("list", None{}); len(listed) != 1 || listed[0].Held || listed[0].Why != nil {
		t.Errorf("got %+v", listed)
	}
}

func TestTheWindowRefreshesSheetsOnOpeningAndWhenDue(t *testing.T) {
	app, fake := connectedApp(t)
	fake.SetRows(t, sheetRows(6))
	app.later(6 * time.Minute)
	app.refreshSheets(false)
	app.expectOrders(5)
	app.refreshSheets(true)
	app.expectOrders(6)

	fake.SetRows(t, sheetRows(7))
	id := app.sheets("list", None{})[0].SheetID
	if sheet := app.sheets("interval", SheetInterval{id, true})[0]; !sheet.Often {
		t.Errorf("got %+v", sheet)
	}
	app.later(5 * time.Minute)
	app.refreshSheets(false)
	app.expectOrders(7)

	fake.SetRows(t, sheetRows(8))
	app.sheets("disconnect", id)
	app.refreshSheets(true)
	app.expectOrders(7)
}

func TestOnlyARefreshThatWorksMakesASourceFresher(t *testing.T) {
	app, fake := connectedApp(t)
	checked := app.later(time.Hour)
	app.sheets("refresh", None{})
	app.later(time.Hour)
	fake.SetAccess(googletest.Deleted)
	if sheet := app.sheets("refresh", None{})[0]; sheet.Held || sheet.Why == nil || sheet.Why.Code != shop.SheetMissing {
		t.Errorf("got %+v", sheet)
	}
	if sources := call[Freshness](app, "results/freshness", None{}).Sources; len(sources) != 1 || !sources[0].At.Equal(checked) {
		t.Errorf("got %+v, want %s", sources, checked)
	}
}
