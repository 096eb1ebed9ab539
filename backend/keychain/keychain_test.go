package keychain_test

import (
	"errors"
	"testing"

	"github.com/zalando/go-keyring"

	"tanda/backend/keychain"
	"tanda/backend/shop"
)

func wantKey(t *testing.T, keys *keychain.Keychain, want string, from keychain.Source) {
	t.Helper()
	if key, source := keys.Key(); key != want || source != from {
		t.Errorf("got %q from %s, want %q from %s", key, source, want, from)
	}
}

func TestTheEnvironmentComesBeforeTheSystemKeychain(t *testing.T) {
	keyring.MockInit()
	t.Setenv("ANTHROPIC_API_KEY", "")
	if !keychain.Available() {
		t.Error("an empty keychain counts as none")
	}
	var keys, nextRun keychain.Keychain
	if err := keys.Save(" \"pasted-\nkey\"\r\n"); err != nil {
		t.Fatal(err)
	}
	if err := keys.Save(" \n"); shop.CodeOf(err) != shop.NoKey {
		t.Errorf("saving nothing: %v", err)
	}
	wantKey(t, &keys, "pasted-key", keychain.System)
	wantKey(t, &nextRun, "pasted-key", keychain.System)

	t.Setenv("ANTHROPIC_API_KEY", "exported-key")
	wantKey(t, &keys, "exported-key", keychain.Environment)

	t.Setenv("ANTHROPIC_API_KEY", "")
	if err := keys.Forget(); err != nil {
		t.Fatal(err)
	}
	wantKey(t, &nextRun, "", keychain.None)
}

func TestWithNoSystemKeychainTheKeyLastsForThisRun(t *testing.T) {
	keyring.MockInitWithError(errors.New("no secret service"))
	t.Setenv("ANTHROPIC_API_KEY", "")
	if keychain.Available() {
		t.Error("a keychain is promised")
	}
	var keys, nextRun keychain.Keychain
	if err := keys.Save("key"); err != nil {
		t.Fatal(err)
	}
	wantKey(t, &keys, "key", keychain.Memory)
	wantKey(t, &nextRun, "", keychain.None)
	if err := keys.Forget(); err != nil {
		t.Fatal(err)
	}
	wantKey(t, &keys, "", keychain.None)
}
