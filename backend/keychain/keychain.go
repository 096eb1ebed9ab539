// Package keychain finds and keeps the API key, which is never written to a file of Tanda's.
package keychain

import (
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/zalando/go-keyring"

	"tanda/backend/shop"
)

const variable = "ANTHROPIC_API_KEY"

// Source is where the key in use comes from.
type Source string

// Memory lasts for this run only: it serves where the system has no keychain.
const (
	None        Source = "none"
	Environment Source = "environment"
	System      Source = "keychain"
	Memory      Source = "memory"
)

// Keychain holds the key. Its zero value is ready, and safe for concurrent use.
type Keychain struct {
	mu       sync.Mutex
	inMemory string // a key that the system keychain could not store
}

// Key returns the key in use, which is empty if its source is None.
func (k *Keychain) Key() (string, Source) {
	if key := Tidy(os.Getenv(variable)); key != "" {
		return key, Environment
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.inMemory != "" { // newer than any that the system holds
		return k.inMemory, Memory
	}
	if key, err := readSaved(); err == nil && key != "" {
		return key, System
	}
	return "", None
}

// Available reports whether the system has a keychain that Save could use.
func Available() bool {
	_, err := readSaved()
	return err == nil || errors.Is(err, keyring.ErrNotFound)
}

// Save keeps a key in the system's keychain, or else in memory. One in the environment still comes first.
func (k *Keychain) Save(key string) error {
	key = Tidy(key)
	if key == "" {
		return shop.Fail(shop.NoKey, "claude.no_key", nil)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.inMemory = ""
	if writeSaved(key) != nil {
		k.inMemory = key
	}
	return nil
}

// Forget removes the saved key.
func (k *Keychain) Forget() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.inMemory = ""
	_, err := readSaved()
	if err == nil {
		err = deleteSaved()
	} else if !errors.Is(err, errUnanswered) {
		return nil // there is no key, or no keychain
	}
	if err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return shop.Fail(shop.CannotWrite, "claude.key_stuck", nil).Because(err)
	}
	return nil
}

// Tidy drops the spaces, line breaks and quotes that come along when a key is pasted.
func Tidy(key string) string {
	return strings.Trim(strings.Join(strings.Fields(key), ""), `"'“”`)
}
