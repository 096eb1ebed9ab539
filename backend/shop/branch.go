package shop

// BranchKey is equal for the names of a branch that differ only in case, accents or spacing.
func BranchKey(name string) string {
	return NameKey([]byte(name))
}
