package keychain

import (
	"cmp"
	"errors"

	"github.com/zalando/go-keyring"

	"tanda/backend/shop"
)

// The entry of a test. It is always the same, so that one left by a killed process goes with the next test.
const (
	probeAccount = "Keychain test"
	probeSecret  = "not a key"
)

// Probe tests that the system's keychain keeps a secret and gives it back. It does not touch the key.
func Probe() error {
	switch _, err := ask(roundTrip); {
	case errors.Is(err, errUnanswered):
		return shop.Fail(shop.CannotWrite, "keychain.locked", nil).Because(err)
	case err != nil:
		return shop.Fail(shop.CannotWrite, "keychain.unusable", shop.Facts{"Detail": err.Error()}).Because(err)
	}
	return nil
}

func roundTrip() (string, error) {
	if err := keyring.Set(service, probeAccount, probeSecret); err != nil {
		return "", err
	}
	secret, err := keyring.Get(service, probeAccount)
	return secret, cmp.Or(err, keyring.Delete(service, probeAccount))
}
