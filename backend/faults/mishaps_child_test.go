//go:build linux

package faults

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"tanda/app/cli"
	"tanda/backend/shop"
)

// limits are what the system denies a child process: one of these, or nothing.
type limits struct {
	FileBytes   uint64 // no file grows past this
	MemoryBytes uint64 // of address space, beyond what it has at its start
	User        int    // runs as this user, since permissions do not bind root
}

const limitsVariable = "TANDA_TEST_LIMITS"

// A child of the test binary is the program itself, under its limits.
func init() {
	text, isChild := os.LookupEnv(limitsVariable)
	if !isChild {
		return
	}
	var l limits
	if err := errors.Join(json.Unmarshal([]byte(text), &l), l.impose()); err != nil {
		panic(err)
	}
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func (l *limits) impose() error {
	limit := func(resource int, most uint64) error {
		return syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most})
	}
	switch {
	case l.FileBytes > 0:
		return limit(syscall.RLIMIT_FSIZE, l.FileBytes)
	case l.MemoryBytes > 0:
		var pages uint64
		statm, err := os.ReadFile("/proc/self/statm")
		_, unread := fmt.Sscan(string(statm), &pages)
		return errors.Join(err, unread, limit(syscall.RLIMIT_AS, pages*uint64(os.Getpagesize())+l.MemoryBytes))
	case l.User > 0:
		return syscall.Setuid(l.User)
	}
	return nil
}

// ending is how a command ended. It has no code if it succeeded.
type ending struct {
	Code    shop.Code
	Message string
}

// run gives a command to a child process. A crash ends with no code that Tanda knows.
func (s *scene) run(under limits, language string, args ...string) ending {
	text, _ := json.Marshal(under) // numbers always encode
	child := exec.CommandContext(s.t.Context(), "/proc/self/exe", append(args, "--data", s.folder, "--json", "--lang", language)...)
	// Each thread and each arena of the C library takes address space that it never uses.
	child.Env = append(os.Environ(), limitsVariable+"="+string(text), "GOMAXPROCS=2", "MALLOC_ARENA_MAX=1", "GORACE=atexit_sleep_ms=0")
	var stderr strings.Builder
	child.Stderr = &stderr
	stdout, err := child.Output()
	var printed struct{ Error ending }
	if json.Unmarshal(stdout, &printed) != nil || (err != nil) != (printed.Error.Code != "") {
		return ending{"crash", fmt.Sprintf("%v: %s %.500s", err, stdout, stderr.String())}
	}
	return printed.Error
}

// wantDone runs a command under no limits.
func (s *scene) wantDone(args ...string) {
	s.t.Helper()
	if end := s.run(limits{}, "en", args...); end.Code != "" {
		s.t.Fatalf("%v: %+v", args, end)
	}
}

// wantRefused runs a command in each language.
func (s *scene) wantRefused(under limits, want advice, args ...string) {
	s.t.Helper()
	for language := range want.words {
		end := s.run(under, string(language), args...)
		want.verify(s.t, language, end.Code, end.Message)
	}
}
