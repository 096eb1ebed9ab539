package shop

import "bytes"

// BranchKey is equal for the names of a branch that differ only in case, accents or spacing.
func BranchKey(name string) string {
	return string(bytes.Join(bytes.Fields(AppendFolded(nil, []byte(name))), nil))
}
