package shop

import "bytes"

// NameKey is equal for names that differ only in case, accents or spacing.
func NameKey(name []byte) string {
	return string(bytes.Join(bytes.Fields(AppendFolded(nil, name)), nil))
}
