package store

// InvariantNames lists all that Check verifies.
func InvariantNames() (names []string) {
	for _, rule := range invariants {
		names = append(names, rule.name)
	}
	return names
}
