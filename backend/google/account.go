package google

import (
	"bytes"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"os"
	"path/filepath"

	"tanda/backend/privacy"
	"tanda/backend/shop"
)

// maxKeyFile is far above a real one's 2 KB. She may pick any file.
const maxKeyFile = 64 << 10

// Account is a service account, as its key file describes it.
type Account struct {
	Email string // the address to share the sheet with

	keyID, tokenURL string
	key             []byte
}

// ReadAccount reads a key file, and asks nothing of Google.
func ReadAccount(path string) (Account, error) {
	facts := shop.Facts{"File": privacy.Redact(filepath.Base(path))}
	content, err := readKeyFile(path)
	if err != nil {
		return Account{}, shop.Fail(shop.BadAccount, "google.key_missing", facts)
	}
	var file struct {
		Type     string `json:"type"`
		Email    string `json:"client_email"`
		KeyID    string `json:"private_key_id"`
		Key      string `json:"private_key"`
		TokenURL string `json:"token_uri"`
	}
	err = json.Unmarshal(bytes.TrimPrefix(content, []byte("\uFEFF")), &file) // Notepad adds the mark
	switch {
	case err != nil, file.Type != "service_account":
		return Account{}, shop.Fail(shop.BadAccount, "google.not_a_key", facts)
	case file.Email == "", file.TokenURL == "", !isRSAKey(file.Key):
		return Account{}, shop.Fail(shop.BadAccount, "google.key_damaged", facts)
	}
	return Account{Email: file.Email, keyID: file.KeyID, tokenURL: file.TokenURL, key: []byte(file.Key)}, nil
}

// String keeps the key out of whatever prints the account.
func (a Account) String() string { return a.Email }

func readKeyFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxKeyFile))
}

func isRSAKey(text string) bool {
	block, _ := pem.Decode([]byte(text))
	if block == nil {
		return false
	}
	if key, err := x509.ParsePKCS8PrivateKey(block.Bytes); err == nil {
		_, isRSA := key.(*rsa.PrivateKey)
		return isRSA
	}
	_, err := x509.ParsePKCS1PrivateKey(block.Bytes)
	return err == nil
}
