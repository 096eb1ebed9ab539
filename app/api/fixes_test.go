package api

import (
	"slices"
	"testing"

	"tanda/backend/fixes"
	"tanda/backend/shop"
)

func TestOnlyTheSampleHasAFixAndItsUrgentAlertIsSilent(t *testing.T) {
	app := openApp(t, Config{}).stopBackground()
	app.importFile(app.upload(20))
	app.runOnce()
	app.importFile(call[Waiting](app, "sample/enter", None{}).Files[0].ID)

	if said := app.runOnce(); len(said) != 0 {
		t.Errorf("said %q", said)
	}
	alerts := call[History](app, "history/list", None{}).Alerts
	if !slices.ContainsFunc(alerts, func(a SaidAlert) bool { return a.Kind == shop.AlertUrgent && a.Problem != "" }) {
		t.Errorf("the sample's alerts are %+v", alerts)
	}
	if noted := call[Fixes](app, "fixes/list", None{}).Fixes; len(noted) != 1 || noted[0].Verdict != fixes.Better {
		t.Errorf("the sample's fixes are %+v", noted)
	}
	call[None](app, "sample/leave", None{})
	if noted := call[Fixes](app, "fixes/list", None{}).Fixes; len(noted) != 0 {
		t.Errorf("her fixes are %+v", noted)
	}
}
