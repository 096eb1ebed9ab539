package api

import (
	"log/slog"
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
		"failed":    {ending: "invalid_request_error", want: "1 comment came back unclassified"},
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
			app := openApp(t, Config{})
			app.stop() // the test takes the timer's turns
			app.background.Wait()
			app.importFile(call[Waiting](app, "file/upload?name=a.csv", []byte("Pedido,Total,Comentario\n1,20,Muy rico\n")).Files[0].ID)
			call[ClaudeStatus](app, "claude/consent", trial(1))
			if c.cancel {
				if err := app.folders.own.db.Consents().Withdraw(t.Context()); err != nil {
					t.Fatal(err)
				}
			}

			fake.Advance(2 * time.Hour)
			desktop := fakeDesktop{notified: make(chan string, 2)}
			timer := collector{app.folders, app.preferences, desktop, slog.New(slog.DiscardHandler)}
			for range 2 {
				if err := timer.collect(t.Context(), app.folders.own); err != nil {
					t.Fatal(err)
				}
			}
			close(desktop.notified)
			if said := <-desktop.notified; !strings.Contains(said, c.want) || c.want == "" && said != "" || len(desktop.notified) > 0 {
				t.Errorf("said %q and %d more, want %q once", said, len(desktop.notified), c.want)
			}
		})
	}
}
