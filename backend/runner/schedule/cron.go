package schedule

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// cron keeps a job as one line of her crontab, which ends in a comment with the job's name.
type cron struct{}

func (c cron) has(ctx context.Context, j job) (bool, error) {
	table, err := c.read(ctx)
	return withLine(table, j, "") != table, err
}

func (c cron) add(ctx context.Context, j job) error { return c.put(ctx, j, cronLine(j)) }

func (c cron) remove(ctx context.Context, j job) error { return c.put(ctx, j, "") }

func (c cron) put(ctx context.Context, j job, line string) error {
	table, err := c.read(ctx)
	if err != nil {
		return err
	}
	if changed := withLine(table, j, line); changed != table {
		_, err = run(ctx, changed, "crontab", "-")
	}
	return err
}

// read treats only one failure as an empty table. After any other, writing would wipe out her entries.
func (cron) read(ctx context.Context) (string, error) {
	table, err := run(ctx, "", "crontab", "-l")
	if said, ok := errors.AsType[refusal](err); ok && strings.Contains(string(said), "no crontab for") {
		return "", nil
	}
	return table, err
}

// withLine puts a line, or nothing, in place of the job's. A line that she commented out is hers, and stays.
func withLine(table string, j job, line string) string {
	var changed strings.Builder
	for existing := range strings.Lines(table) {
		entry := strings.TrimSpace(existing)
		if strings.HasSuffix(entry, " # "+j.name()) && !strings.HasPrefix(entry, "#") {
			existing, line = line, ""
		}
		changed.WriteString(existing)
	}
	if line != "" && table != "" && !strings.HasSuffix(table, "\n") {
		changed.WriteString("\n")
	}
	return changed.String() + line
}

// cronLine discards the tick's output, which cron would mail to her.
func cronLine(j job) string {
	return fmt.Sprintf("*/%d * * * * %s=%s %s %s >/dev/null 2>&1 # %s\n",
		everyMinutes, busVariable, cronQuote(j.bus), cronQuote(j.program), strings.Join(j.arguments(cronQuote), " "), j.name())
}

// Cron reads a command before the shell does, and ends it at a bare %. Crons differ on whether they drop
// the backslash of \% and of \\, so the first goes outside the quotes and the second is never written.
var cronEscapes = strings.NewReplacer(`'`, `'\''`, `%`, `'\%'`, `\`, `\''`)

func cronQuote(text string) string { return "'" + cronEscapes.Replace(text) + "'" }
