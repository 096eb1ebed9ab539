package keychain

import (
	"cmp"
	"sync"

	"github.com/zalando/go-keyring"

	"tanda/backend/shop"
)

// The entry of a test. It is always the same, so that one left by a killed process goes with the next test.
const (
	probeAccount = "Keychain test"
	probeSecret  = "not a key"
)

var probing sync.Mutex

// Probe tests that the system's keychain keeps a secret and gives it back. It does not touch the key.
func Probe() error {
	probing.Lock()
	defer probing.Unlock()
	if err := roundTrip(); err != nil {
		return shop.Fail(shop.CannotWrite, "keychain.unusable", shop.Facts{"Detail": err.Error()}).Because(err)
	}
	return nil
}

func roundTrip() error {
	if err := keyring.Set(service, probeAccount, probeSecret); err != nil {
		return err
	}
	_, err := keyring.Get(service, probeAccount)
	return cmp.Or(err, keyring.Delete(service, probeAccount))
}
