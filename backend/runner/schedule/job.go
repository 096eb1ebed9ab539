package schedule

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"tanda/backend/shop"
)

const (
	busVariable = "DBUS_SESSION_BUS_ADDRESS"

	consoleTwin = "tanda-cli.exe"
	windowTwin  = "Tanda.exe"
)

// job is the tick of one data folder. Its paths are absolute.
type job struct {
	program string
	folder  string
	bus     string // where a Linux desktop's keychain answers
}

func jobFor(folder string) (job, error) {
	program, err := os.Executable()
	if err != nil {
		return job{}, err
	}
	folder, err = filepath.Abs(folder)
	if err != nil {
		return job{}, err
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil { // a deleted folder can still be turned off
		folder = resolved
	}
	return job{program: withoutConsole(program), folder: folder, bus: sessionBus()}, nil
}

// withoutConsole prefers the twin that opens no console, which would flash at every tick.
func withoutConsole(program string) string {
	folder, name := filepath.Split(program)
	if strings.EqualFold(name, consoleTwin) {
		if _, err := os.Stat(folder + windowTwin); err == nil {
			return folder + windowTwin
		}
	}
	return program
}

// sessionBus leaves out the bus's guid, which changes at every login.
func sessionBus() string {
	address, _, _ := strings.Cut(os.Getenv(busVariable), ",guid=")
	return cmp.Or(address, fmt.Sprintf("unix:path=/run/user/%d/bus", os.Getuid()))
}

// name tells this folder's entry from every other, wherever the program moves.
func (j job) name() string {
	sum := sha256.Sum256([]byte(j.folder))
	return fmt.Sprintf("tanda-tick-%x", sum[:6])
}

// arguments gives what follows the program, with the folder written as a scheduler needs it.
func (j job) arguments(quote func(string) string) []string {
	return []string{"tick", "--scheduled", "--data", quote(j.folder)}
}

// check refuses what no quoting can carry.
func (j job) check() error {
	for _, path := range []string{j.program, j.folder, j.bus} {
		if strings.ContainsFunc(path, unicode.IsControl) {
			return shop.Fail(shop.Refused, "schedule.line_break", shop.Facts{"Path": strconv.Quote(path)})
		}
	}
	return nil
}
