package kills_test

import (
	"errors"
	"os"
	"syscall"
)

// exitKilled is no status of Tanda's. Process.Kill would leave 1, as a command that failed does.
const exitKilled = 137

func kill(process *os.Process) error {
	var err error
	ended := process.WithHandle(func(handle uintptr) { err = syscall.TerminateProcess(syscall.Handle(handle), exitKilled) })
	return errors.Join(ended, err)
}

func wasKilled(state *os.ProcessState) bool { return state.ExitCode() == exitKilled }
