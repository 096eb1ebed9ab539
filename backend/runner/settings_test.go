package runner

import (
	"testing"
	"time"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

// Released data holds these names and this JSON. A renamed field would be read as zero.
func TestTheStoredFormOfSettingsIsFrozen(t *testing.T) {
	s := &scene{t: t, db: storetest.Open(t)}
	tick := TickRecord{At: time.Date(2026, 3, 14, 9, 30, 0, 0, time.UTC), State: Worked, Scheduled: true, KeyReached: true, Failure: shop.NoKey}
	s.must(LastTick.Set(t.Context(), s.db, &tick))
	s.must(LastScheduledTick.Set(t.Context(), s.db, &TickRecord{At: tick.At, State: Idle}))
	s.must(watchedFolder.Set(t.Context(), s.db, storedFolder{Redacted: "/pedidos", Sum: "ab12"}))
	s.must(contentOf("cd34").Set(t.Context(), s.db, content{Hash: "ef56", Since: 7}))

	for name, want := range map[string]string{
		"last_tick":           `{"at":"2026-03-14T09:30:00Z","state":"worked","scheduled":true,"key_reached":true,"failure":"no_key"}`,
		"last_scheduled_tick": `{"at":"2026-03-14T09:30:00Z","state":"idle","scheduled":false,"key_reached":false}`,
		"watched_folder":      `{"redacted":"/pedidos","sum":"ab12"}`,
		"watched_file:cd34":   `{"hash":"ef56","since":7}`,
	} {
		got, err := store.Column[string](t.Context(), s.db.Reader(), "SELECT value FROM settings WHERE name = ?", name)
		if err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("%s is stored as %q (%v), want %s", name, got, err, want)
		}
	}
}
