package export

import (
	"slices"
	"strings"
)

// Fix is something that she did about a problem, and how it has gone since.
type Fix struct {
	Problem  string // its name
	Date     string
	Note     string
	Verdict  string // a few words in her language
	Sentence string // the figures behind the verdict
	Better   bool
	Worse    bool
}

// latestFixes returns the newest of the fixes that were made by a day, or of all of them if it is empty.
func latestFixes(count int, fixes []Fix, by string) []Fix {
	fixes = slices.DeleteFunc(slices.Clone(fixes), func(f Fix) bool { return by != "" && f.Date > by })
	slices.SortStableFunc(fixes, func(a, b Fix) int { return strings.Compare(b.Date, a.Date) })
	return first(count, fixes)
}
