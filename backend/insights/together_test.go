package insights

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPartsPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "burnt") {
			t.Errorf("got %s", cause)
		}
	}()
	t.Error("it returned", together(func() error { return nil }, func() error { panic("burnt") }))
}
