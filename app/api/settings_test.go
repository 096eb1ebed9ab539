package api

import (
	"testing"

	"tanda/backend/store"
	"tanda/backend/store/storetest"
	"tanda/backend/words"
)

// Released data holds these names and this JSON. A renamed field would be read as zero.
func TestTheStoredFormOfSettingsIsFrozen(t *testing.T) {
	db := storetest.Open(t)
	succeed(t, preferencesSetting(words.English).Set(t.Context(), db, Preferences{Language: words.Spanish, Theme: DarkTheme}))
	succeed(t, scheduleOffered.Set(t.Context(), db, true))

	for name, want := range map[string]string{
		"preferences":      `{"language":"es","theme":"dark"}`,
		"schedule_offered": `true`,
	} {
		got, err := store.Column[string](t.Context(), db.Reader(), "SELECT value FROM settings WHERE name = ?", name)
		if err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("%s is stored as %q (%v), want %s", name, got, err, want)
		}
	}
}
