package input

import (
	"os"
	"path/filepath"
	"strings"

	"tanda/backend/privacy"
)

// RedactPath gives the path that may be stored: chat exports, and their folders, are named after a phone.
func RedactPath(path string) string {
	names := strings.Split(path, string(filepath.Separator))
	for i, name := range names {
		names[i] = privacy.Redact(name)
	}
	return strings.Join(names, string(filepath.Separator))
}

// ExpandPath returns the existing paths that a redacted one may stand for.
func ExpandPath(redacted string) []string {
	if _, err := os.Stat(redacted); err == nil {
		return []string{redacted}
	}
	parent := filepath.Dir(redacted)
	if parent == redacted {
		return nil
	}
	var paths []string
	for _, folder := range ExpandPath(parent) {
		entries, _ := os.ReadDir(folder) // one that cannot be listed holds no candidate
		for _, entry := range entries {
			if privacy.Redact(entry.Name()) == filepath.Base(redacted) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
