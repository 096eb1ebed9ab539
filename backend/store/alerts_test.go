package store_test

import (
	"maps"
	"slices"
	"testing"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func raise(t *testing.T, alerts store.Alerts, alert shop.Alert, wantNew bool) {
	t.Helper()
	if isNew, err := alerts.Raise(t.Context(), alert); err != nil || isNew != wantNew {
		t.Fatalf("raising %q: new is %v, %v", alert.Key, isNew, err)
	}
}

// expectAlerts checks the state of every alert, newest first, and returns them.
func expectAlerts(t *testing.T, alerts store.Alerts, want ...shop.AlertState) []shop.Alert {
	t.Helper()
	all, err := alerts.All(t.Context())
	if err != nil || !slices.EqualFunc(all, want, func(a shop.Alert, state shop.AlertState) bool { return a.State == state }) {
		t.Fatalf("got %+v, %v; want %v", all, err, want)
	}
	return all
}

func TestAnIncidentHasOneAlertUntilItIsResolved(t *testing.T) {
	alerts := storetest.Open(t).Alerts()
	alert := shop.Alert{Key: "budget", Kind: shop.AlertSettings, Message: "first"}
	raise(t, alerts, alert, true)
	if err := alerts.Dismiss(t.Context(), expectAlerts(t, alerts, shop.AlertOpen)[0].ID); err != nil {
		t.Fatal(err)
	}
	alert.Message = "second"
	raise(t, alerts, alert, false)
	if got := expectAlerts(t, alerts, shop.AlertDismissed)[0].Message; got != "second" {
		t.Errorf("it says %q", got)
	}
	if err := alerts.Resolve(t.Context(), alert.Key); err != nil {
		t.Fatal(err)
	}
	raise(t, alerts, alert, true)
	expectAlerts(t, alerts, shop.AlertOpen, shop.AlertResolved)
	if open, err := alerts.Open(t.Context()); len(open) != 1 {
		t.Errorf("open: %+v, %v", open, err)
	}
}

func TestAnAlertKeepsCountsApartFromDollars(t *testing.T) {
	alerts := storetest.Open(t).Alerts()
	facts := shop.Facts{"Count": int64(5), "Dollars": 5.0, "File": "5"}
	raise(t, alerts, shop.Alert{Key: "budget", Facts: facts}, true)
	if got := expectAlerts(t, alerts, shop.AlertOpen)[0].Facts; !maps.Equal(got, facts) {
		t.Errorf("got %#v", got)
	}
}

func TestAnOpenAlertIsAnnouncedOnce(t *testing.T) {
	alerts := storetest.Open(t).Alerts()
	for _, key := range []string{"older", "gone", "newer"} {
		raise(t, alerts, shop.Alert{Key: key}, true)
	}
	if err := alerts.Resolve(t.Context(), "gone"); err != nil {
		t.Fatal(err)
	}
	for _, want := range [][]string{{"older", "newer"}, nil} {
		got, err := alerts.TakeUnannounced(t.Context())
		if err != nil || !slices.EqualFunc(got, want, func(a shop.Alert, key string) bool { return a.Key == key }) {
			t.Errorf("got %+v, %v; want %v", got, err, want)
		}
		raise(t, alerts, shop.Alert{Key: "older"}, false)
	}
}

func TestUndoResolvesTheAlertsOfItsImport(t *testing.T) {
	db := newCorrector(t).db
	latest, err := db.Imports().Undoable(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	raise(t, db.Alerts(), shop.Alert{Key: "repeats", Import: latest}, true)
	raise(t, db.Alerts(), shop.Alert{Key: "budget"}, true)
	if _, err := db.Imports().Undo(t.Context(), latest); err != nil {
		t.Fatal(err)
	}
	expectAlerts(t, db.Alerts(), shop.AlertOpen, shop.AlertResolved)
}
