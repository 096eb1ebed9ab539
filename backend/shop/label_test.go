package shop

import "testing"

func TestLabelInForce(t *testing.T) {
	for _, c := range []struct {
		labels Labels[string]
		want   string
		author LabelAuthor
	}{
		{Labels[string]{"comment", "equal", "claude", "rules"}, "comment", ByOwner},
		{Labels[string]{"", "equal", "claude", "rules"}, "equal", ByOwner},
		{Labels[string]{"", "", "claude", "rules"}, "claude", ByClaude},
		{Labels[string]{"", "", "", "rules"}, "rules", ByRules},
		{Labels[string]{}, "", ""},
	} {
		if got, author := c.labels.InForce(); got != c.want || author != c.author {
			t.Errorf("of %+v, got %q by %q", c.labels, got, author)
		}
	}
}
