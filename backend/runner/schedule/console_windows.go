package schedule

import (
	"os/exec"
	"syscall"
)

func hideConsole(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{HideWindow: true} }
