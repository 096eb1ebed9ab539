package api

import "testing"

func TestANotificationHoldsNothingThatASystemWouldObey(t *testing.T) {
	for _, c := range []struct{ system, body, want string }{
		{"windows", "«$(Get-Date).csv» `n", "«＄(Get-Date).csv» 'n"},
		{"windows", "a\n\"@ ]]>", "a \"@ ]]›"},
		{"linux", "<b>marzo</b>.csv: $20", "‹b›marzo‹/b›.csv: $20"},
	} {
		if got := NotificationText(c.body, c.system); got != c.want {
			t.Errorf("on %s: got %q, want %q", c.system, got, c.want)
		}
	}
}
