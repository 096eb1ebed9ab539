package cli_test

import (
	"fmt"
	"testing"

	"tanda/backend/claude/claudetest"
)

// The fixture is a queue with two orders that wait, one of which came twice. Never regenerate it.
func TestAQueueOfTheFirstFormatIsImportedWhole(t *testing.T) {
	claudetest.Start(t)
	enterCopyOf(t, "testdata/webhook-format-1")
	hook := printed(t, "webhook")[0]
	if got := fmt.Sprint(hook["accepted"], hook["repeated"], hook["waiting"]); got != "2 1 2" {
		t.Errorf("accepted, repeated and waiting are %s", got)
	}

	printed(t, "tick")

	order := exportedOrder(t, "W1")
	got := fmt.Sprintf("%v %v %v %v %v", order["date"], order["branch"], order["quantity"], order["total_cents"], order["comment"])
	if want := "2026-03-13 Centro 2 4400 Llegó tarde"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if total := printed(t, "status")[0]["total_cents"]; total != 39450.0 {
		t.Errorf("the total is %v", total)
	}
	printed(t, "check")
}
