package claude

import (
	"testing"
	"time"
)

// SetStallTimeout shortens the wait for a submission that does not move, for one test.
func SetStallTimeout(t *testing.T, timeout time.Duration) {
	t.Helper()
	usual := stallTimeout
	stallTimeout = timeout
	t.Cleanup(func() { stallTimeout = usual })
}
