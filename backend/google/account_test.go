package google

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/shop"
)

// editedKey returns the path of the fake's key file, with one text in it replaced.
func editedKey(t *testing.T, fake *googletest.Fake, old, replacement string) string {
	t.Helper()
	path := fake.KeyFile(t)
	content, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(content), old, replacement, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAKeyFileGivesTheAddressToShareWith(t *testing.T) {
	account, err := ReadAccount(editedKey(t, googletest.Start(t), "{", "\uFEFF{\r\n"))
	if printed := fmt.Sprint(account); err != nil || account.Email != googletest.Account || printed != googletest.Account {
		t.Errorf("got %s, %v", printed, err)
	}
}

func TestAKeyFileThatCannotBeUsedSaysWhy(t *testing.T) {
	fake := googletest.Start(t)
	for path, message := range map[string]string{
		filepath.Join(t.TempDir(), "movida.json"): "key_missing",
		t.TempDir():                              "key_missing",
		editedKey(t, fake, "{", "Fecha,Total\n"): "not_a_key",
		editedKey(t, fake, "service_account", "authorized_user"):   "not_a_key",
		editedKey(t, fake, `KEY-----\nMII`, `KEY-----\nAAA`):       "key_damaged",
		editedKey(t, fake, "BEGIN", ""):                            "key_damaged",
		editedKey(t, fake, googletest.Account, ""):                 "key_damaged",
		editedKey(t, fake, googletest.Account, "otra@pan.example"): "key_refused",
		editedKey(t, fake, fake.URL, bystander(t)):                 "key_elsewhere",
	} {
		_, err := New().Download(t.Context(), Link{id: id}, path)
		wantFailure(t, err, shop.BadAccount, message)
	}
}

func TestSigningInCanFailForAWhile(t *testing.T) {
	silent := func(_ http.ResponseWriter, r *http.Request, _ []byte) {
		_ = r.ParseForm() // a server sees the client leave only once it has read the body
		<-r.Context().Done()
	}
	for _, c := range []struct {
		fault   googletest.Fault
		limit   time.Duration
		code    shop.Code
		message string
	}{
		{googletest.RateLimited(1), timeLimit, shop.RateLimited, "rate_limited"},
		{googletest.Unavailable, timeLimit, shop.ServiceFailed, "unavailable"},
		{hangUp, timeLimit, shop.NoNetwork, "no_network"},
		{silent, 50 * time.Millisecond, shop.TimedOut, "timed_out"},
	} {
		fake := googletest.Start(t)
		fake.Intercept(func(w http.ResponseWriter, r *http.Request, _ http.Handler) { c.fault(w, r, nil) })
		client := New()
		client.timeLimit = c.limit
		_, err := client.Download(t.Context(), Link{id: id}, fake.KeyFile(t))
		wantFailure(t, err, c.code, c.message)
		if transient, _ := IsTransient(err); !transient {
			t.Errorf("%v would not be tried again", err)
		}
	}
}
