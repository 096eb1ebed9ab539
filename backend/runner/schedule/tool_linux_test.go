package schedule

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestAServiceThatAToolStartsIsNotWaitedFor(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	// The service keeps the tool's output open until it is written to.
	if said, err := run(t.Context(), "", "sh", "-c", `cat "$0" & echo done`, pipe); said != "done\n" || err != nil {
		t.Errorf("got %q, %v", said, err)
	}
	_, err := run(t.Context(), "", "sh", "-c", `: >"$0"`, pipe)
	must(t, err)
}
