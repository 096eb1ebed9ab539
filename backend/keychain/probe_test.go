package keychain

import (
	"errors"
	"testing"
	"testing/synctest"

	"github.com/zalando/go-keyring"
)

func TestTheProbeStopsWaitingForALockedKeychain(t *testing.T) {
	keyring.MockInit()
	usual := asking
	defer func() { asking = usual }()
	synctest.Test(t, func(t *testing.T) {
		asking = make(chan struct{}, 1) // the clock skips ahead only past a channel that was made here
		asking <- struct{}{}            // a prompt that nobody answers
		if err := Probe(); !errors.Is(err, errUnanswered) {
			t.Errorf("got %v", err)
		}
	})
}
