package runner

import "tanda/backend/google"

// AccountAddress returns the address that a private sheet is shared with, from a service account's key file.
func AccountAddress(keyFile string) (string, error) {
	account, err := google.ReadAccount(expandHome(keyFile))
	return account.Email, err
}
