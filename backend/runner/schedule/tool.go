package schedule

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"tanda/backend/shop"
)

const toolTimeout = 30 * time.Second

// refusal is what a system's tool said when it ran and failed.
type refusal string

func (r refusal) Error() string { return string(r) }

// run runs one of the system's tools and returns what it printed.
func run(ctx context.Context, input, tool string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, toolTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, tool, args...)
	command.Env = append(os.Environ(), "LC_ALL=C") // an empty crontab is known by its English message
	command.Stdin = strings.NewReader(input)
	command.WaitDelay = time.Second // a service that the tool starts may keep its output open for good
	hideConsole(command)

	output, err := command.Output()
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return string(output), nil
	}
	if errors.Is(err, exec.ErrNotFound) {
		return "", shop.Fail(shop.NoScheduler, "schedule.missing", shop.Facts{"Tool": tool})
	}
	if exit, ran := errors.AsType[*exec.ExitError](err); ran && exit.Exited() {
		err = refusal(cmp.Or(string(bytes.TrimSpace(exit.Stderr)), exit.Error()))
	}
	return "", shop.Fail(shop.SchedulerFailed, "schedule.failed", shop.Facts{"Tool": tool, "Detail": err.Error()}).Because(err)
}

// ask runs a tool that answers no by failing.
func ask(ctx context.Context, tool string, args ...string) (bool, error) {
	_, err := run(ctx, "", tool, args...)
	if _, no := errors.AsType[refusal](err); no {
		return false, nil
	}
	return err == nil, err
}
