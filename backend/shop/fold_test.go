package shop

import (
	"strings"
	"testing"
)

func TestFolding(t *testing.T) {
	for _, c := range []struct{ text, byRune, forSearch string }{
		{"PIÑA Colada", "pina colada", "pina colada"},
		{"Cafe\u0301 Việt", "cafe viet", "cafe viet"},
		{"Nº ﬁn", "nº ﬁn", "no fin"},
		{"한 🥐", "한 🥐", "한 🥐"},
	} {
		if got := strings.Map(FoldRune, c.text); got != c.byRune {
			t.Errorf("FoldRune made %q of %q, want %q", got, c.text, c.byRune)
		}
		if got := string(AppendFolded(nil, []byte(c.text))); got != c.forSearch {
			t.Errorf("AppendFolded made %q of %q, want %q", got, c.text, c.forSearch)
		}
	}
}
