package api

import (
	"path/filepath"
	"testing"

	"tanda/backend/shop"
)

func useStandInCrontab(t *testing.T) {
	t.Helper()
	standIns, err := filepath.Abs("../../backend/runner/schedule/testdata/bin")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", standIns)
	t.Setenv("HOME", t.TempDir())
}

func TestTheScheduleIsOfferedOnceAndNeverInTheSample(t *testing.T) {
	useStandInCrontab(t)
	app := openApp(t, Config{})
	due := func() bool { return call[ScheduleOffer](app, "schedule/offer", None{}).Due }

	call[any](app, "sample/enter", None{})
	if due() {
		t.Error("offered in the sample")
	}
	call[any](app, "sample/leave", None{})
	if first, second := due(), due(); !first || second {
		t.Errorf("offered first: %v, again: %v", first, second)
	}
}

func TestTheSwitchSaysWhenThereIsNoScheduler(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	openApp(t, Config{}).expectFailure(shop.NoScheduler, "schedule/set", Schedule{On: true})
}
