package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// trial is a command to time in an empty folder, after another that sets its scene.
type trial struct {
	name            string
	before, command []string

	seconds []float64
	peakMiB int
}

func (t *trial) median() float64 { return slices.Sorted(slices.Values(t.seconds))[len(t.seconds)/2] }

// measure runs the trials in turns, so that a slow spell of the machine falls on them all.
func (b bench) measure(trials []*trial) error {
	for range b.runs {
		for _, t := range trials {
			if err := t.run(filepath.Join(b.folder, "run")); err != nil {
				return fmt.Errorf("%s: %w", t.name, err)
			}
		}
	}
	return nil
}

func (t *trial) run(folder string) error {
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if t.before != nil {
		if _, err := peakMiB(folder, t.before); err != nil {
			return err
		}
	}
	start := time.Now()
	peak, err := peakMiB(folder, t.command)
	t.seconds, t.peakMiB = append(t.seconds, time.Since(start).Seconds()), max(t.peakMiB, peak)
	return err
}

// peakMiB runs a command under GNU time, since Linux would charge a child of ours with our own memory.
func peakMiB(folder string, command []string) (int, error) {
	report := filepath.Join(folder, "peak")
	timed := exec.Command("time", append([]string{"--format=%M", "--output=" + report}, command...)...)
	timed.Dir = folder
	if output, err := timed.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w\n%s", err, output)
	}
	text, err := os.ReadFile(report)
	if err != nil {
		return 0, err
	}
	kiB, err := strconv.Atoi(strings.TrimSpace(string(text)))
	return kiB / 1024, err
}
