package keeping

import (
	"encoding/json"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tanda/backend/store"
	"tanda/backend/store/storetest"
)

func TestTheManifestIsStoredAsItWasReleased(t *testing.T) {
	const golden = `{"tanda_backup":1,"made_at":"2026-03-13T09:15:00Z","sha256":{"pseudonym.key":"ab","tanda.db":"cd"}}`
	want := manifest{
		Format: archiveFormat,
		MadeAt: time.Date(2026, 3, 13, 9, 15, 0, 0, time.UTC),
		SHA256: map[string]string{store.KeyFile: "ab", store.DatabaseFile: "cd"},
	}
	if written, err := json.Marshal(want); string(written) != golden {
		t.Errorf("wrote %s, %v", written, err)
	}
	var read manifest
	if err := json.Unmarshal([]byte(golden), &read); err != nil || !cmp.Equal(read, want) {
		t.Errorf("read %+v, %v", read, err)
	}
}

func TestASafetyCopyStoresItsSettingsAsTheyWereReleased(t *testing.T) {
	db := storetest.Open(t)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	_, err := db.Key(t.Context())
	must(err)
	must(store.PhonesDue.Set(t.Context(), db, true))
	path, err := db.SafetyCopy(t.Context(), "before")
	must(err)
	file := openFile(db, path)
	defer file.Close()
	got, err := store.Column[string](t.Context(), file.Conn, "SELECT name || '=' || value FROM settings ORDER BY name")
	must(err)
	if want := []string{`carried_key="` + folderOf(db).KeyText() + `"`, "phones_due=true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARestoreMergesExactlyThePaidTables(t *testing.T) {
	var merged []string
	for _, match := range regexp.MustCompile(`INTO main\.(\w+)`).FindAllStringSubmatch(mergePaymentsSQL, -1) {
		merged = append(merged, match[1])
	}
	if diff := cmp.Diff(store.SetOf(store.PaidTables), store.SetOf(merged)); diff != "" {
		t.Errorf("(-paid +merged):\n%s", diff)
	}
}
