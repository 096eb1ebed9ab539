package schedule

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"tanda/backend/shop"
)

// taskScheduler keeps a job as a Windows task. Only a task given as XML can run on battery.
type taskScheduler struct{}

func (taskScheduler) has(ctx context.Context, j job) (bool, error) {
	return ask(ctx, "schtasks", "/Query", "/TN", j.name())
}

func (taskScheduler) add(ctx context.Context, j job) error {
	task, err := taskXML(j)
	if err != nil {
		return err
	}
	path := filepath.Join(j.folder, j.name()+".xml")
	if err := os.WriteFile(path, task, 0o600); err != nil {
		return cannotWrite(path, err)
	}
	_, err = run(ctx, "", "schtasks", "/Create", "/TN", j.name(), "/XML", path, "/F")
	return errors.Join(err, os.Remove(path))
}

func (s taskScheduler) remove(ctx context.Context, j job) error {
	registered, err := s.has(ctx, j)
	if registered {
		_, err = run(ctx, "", "schtasks", "/Delete", "/TN", j.name(), "/F")
	}
	return err
}

// taskXML is in UTF-16, in which schtasks reads accents rightly.
func taskXML(j job) ([]byte, error) {
	if strings.Count(j.program, "%") > 1 { // unlike an argument, a program's path has no way to hide a %NAME%
		return nil, shop.Fail(shop.Refused, "schedule.percent", shop.Facts{"Path": j.program})
	}
	text, err := definition("task.xml", map[string]any{
		"Folder": j.folder, "Program": j.program, "Arguments": strings.Join(j.arguments(windowsQuote), " "), "Minutes": everyMinutes,
	})
	if err != nil {
		return nil, err
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
}

// windowsQuote quotes a path, which on Windows holds no quote of its own. Task Scheduler expands %NAME% and
// has no escape for it, so each % goes outside the quotes: no variable is named "NAME", quotes and all.
func windowsQuote(path string) string {
	pieces := strings.Split(path, "%")
	for i, piece := range pieces {
		backslashes := piece[len(strings.TrimRight(piece, `\`)):] // doubled, or they would escape the quote
		pieces[i] = `"` + piece + backslashes + `"`
	}
	return strings.Join(pieces, "%")
}
