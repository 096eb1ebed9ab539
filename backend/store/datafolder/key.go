package datafolder

import (
	"encoding/hex"
	"errors"
	"os"
	"strings"

	"tanda/backend/privacy"
)

// WriteKey returns only when the key is on the disk, so that it is there before any row that depends on it.
func (f Folder) WriteKey(key privacy.Key) error {
	path := f.Path(KeyFile)
	file, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(hex.EncodeToString(key[:]) + "\n")
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// KeyText returns the folder's key in hexadecimal. It is empty if the key file is missing or invalid.
func (f Folder) KeyText() string {
	text, _ := os.ReadFile(f.Path(KeyFile))
	if _, valid := ParseKey(string(text)); !valid {
		return ""
	}
	return strings.TrimSpace(string(text))
}

// ParseKey reads a key in hexadecimal.
func ParseKey(text string) (key privacy.Key, valid bool) {
	decoded, err := hex.DecodeString(strings.TrimSpace(text))
	copy(key[:], decoded)
	return key, err == nil && len(decoded) == len(key)
}
