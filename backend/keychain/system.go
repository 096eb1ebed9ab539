package keychain

import (
	"errors"
	"time"

	"github.com/zalando/go-keyring"
)

const (
	service = "Tanda"
	account = "Anthropic API key"

	// patience is the time that she has to type the password of a locked keychain, which would itself wait for ever.
	patience = 30 * time.Second
)

var (
	errUnanswered = errors.New("the keychain is locked")

	// asking is held until the keychain answers, so that its prompts do not pile up while she is away.
	asking = make(chan struct{}, 1)
)

func readSaved() (string, error) {
	return ask(func() (string, error) { return keyring.Get(service, account) })
}

func writeSaved(key string) error {
	_, err := ask(func() (string, error) { return "", keyring.Set(service, account, key) })
	return err
}

func deleteSaved() error {
	_, err := ask(func() (string, error) { return "", keyring.Delete(service, account) })
	return err
}

// ask makes one call to the system's keychain, and stops waiting for it when patience runs out.
func ask(call func() (string, error)) (string, error) {
	tooLate := time.After(patience)
	select {
	case asking <- struct{}{}:
	case <-tooLate:
		return "", errUnanswered
	}
	var (
		key      string
		err      error
		answered = make(chan struct{})
	)
	go func() {
		key, err = call()
		<-asking
		close(answered)
	}()
	select {
	case <-answered:
		return key, err
	case <-tooLate:
		return "", errUnanswered
	}
}
