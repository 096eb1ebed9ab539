//go:build !windows

package kills_test

import (
	"os"
	"syscall"
)

func kill(process *os.Process) error { return process.Kill() }

func wasKilled(state *os.ProcessState) bool {
	return state.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
}
