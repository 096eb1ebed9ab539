package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compareMemory prints the peak memory of the long jobs at two sizes, ten times apart.
func (b bench) compareMemory(largest int) error {
	stop, err := b.startFakeClaude()
	if err != nil {
		return err
	}
	defer stop()

	fmt.Print("\n| Job | Size | Seconds | Peak MiB |\n|---|--:|--:|--:|\n")
	for _, texts := range []int{25_000, 250_000} {
		if err := b.runJobs(texts, 1, "estimate", "classify --yes --wait --poll 10ms"); err != nil {
			return err
		}
	}
	for _, rows := range []int{largest / 10, largest} {
		if err := b.runJobs(rows, 0.5, "export --out pedidos.csv", "export --out pedidos.xlsx"); err != nil {
			return err
		}
	}
	return nil
}

// runJobs imports so many rows, with that share of distinct comments, and then runs each command once.
func (b bench) runJobs(rows int, distinct float64, commands ...string) error {
	file := filepath.Join(b.folder, "jobs.csv")
	if err := writeCSV(file, rows, distinct); err != nil {
		return err
	}
	tanda := []string{b.tanda, "--json", "--data", filepath.Join(b.folder, fmt.Sprint("jobs-", rows, "-", distinct))}
	for _, scene := range [][]string{{"import", file}, {"budget", "--monthly-usd", "1000"}} {
		if _, err := peakMiB(b.folder, append(tanda, scene...)); err != nil {
			return err
		}
	}
	for _, command := range commands {
		t := trial{command: append(tanda, strings.Fields(command)...)}
		if err := t.run(filepath.Join(b.folder, "run")); err != nil {
			return fmt.Errorf("%s: %w", command, err)
		}
		fmt.Printf("| `%s` | %d | %.1f | %d |\n", command, rows, t.median(), t.peakMiB)
	}
	return nil
}

// startFakeClaude points every later command at a fake in a process of its own, whose memory is thus not counted.
func (b bench) startFakeClaude() (stop func(), err error) {
	binary := filepath.Join(b.folder, "fakeclaude")
	if err := compile(binary, "./backend/claude/claudetest/cmd/fakeclaude"); err != nil {
		return nil, err
	}
	fake := exec.Command(binary, "-run", "0s")
	output, err := fake.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := fake.Start(); err != nil {
		return nil, err
	}
	stop = func() { _, _ = fake.Process.Kill(), fake.Wait() }
	address, err := bufio.NewReader(output).ReadString('\n')
	err = errors.Join(err, os.Setenv("ANTHROPIC_BASE_URL", strings.TrimSpace(address)), os.Setenv("ANTHROPIC_API_KEY", "claudetest-key"))
	if err != nil {
		stop()
	}
	return stop, err
}
