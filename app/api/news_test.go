package api

import (
	"strings"
	"testing"
	"time"

	"tanda/backend/claude/claudetest"
)

func TestANotificationSaysHowABatchEnded(t *testing.T) {
	for name, c := range map[string]struct {
		ending string
		fault  claudetest.Fault
		cancel bool
		want   string
	}{
		"labelled":  {want: "has finished reading"},
		"failed":    {ending: "invalid_request_error", want: "turned down 1 comment"},
		"refused":   {ending: "refusal", want: "1 comment came back unclassified"},
		"expired":   {ending: "expired", want: "going on with the rest"},
		"no credit": {ending: "no_credit", want: "no credit left"},
		"doubtful":  {fault: claudetest.Overloaded, want: "decide whether to send it again"},
		"cancelled": {cancel: true},
	} {
		t.Run(name, func(t *testing.T) {
			fake := claudetest.Start(t)
			fake.RunFor(time.Hour)
			fake.Fail(claudetest.Create, c.fault)
			if c.ending != "" {
				fake.End("Muy rico", c.ending)
			}
			app := openApp(t, Config{}).stopBackground()
			app.importFile(call[Waiting](app, "file/upload?name=a.csv", []byte("Pedido,Total,Comentario\n1,20,Muy rico\n")).Files[0].ID)
			call[ClaudeStatus](app, "claude/consent", trial(1))
			if c.cancel {
				if err := app.folders.own.db.Consents().Withdraw(t.Context()); err != nil {
					t.Fatal(err)
				}
			}

			fake.Advance(2 * time.Hour)
			said := append(app.runOnce(), app.runOnce()...)
			if len(said) != min(len(c.want), 1) || !strings.Contains(strings.Join(said, ""), c.want) {
				t.Errorf("said %q, want %q once", said, c.want)
			}
		})
	}
}
