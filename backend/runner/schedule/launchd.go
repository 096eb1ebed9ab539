package schedule

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"tanda/backend/shop"
)

// launchd keeps a job as an agent of her login session, where the keychain is open.
type launchd struct{}

func (launchd) has(ctx context.Context, j job) (bool, error) {
	return ask(ctx, "launchctl", "print", loginSession()+"/"+j.name())
}

func (l launchd) add(ctx context.Context, j job) error {
	text, err := agentPlist(j)
	if err != nil {
		return err
	}
	path, err := agentPath(j)
	if err != nil {
		return err
	}
	if err := l.remove(ctx, j); err != nil { // launchd never rereads a loaded agent
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		return cannotWrite(path, err)
	}
	if _, err := run(ctx, "", "launchctl", "bootstrap", loginSession(), path); err != nil {
		return errors.Join(err, os.Remove(path)) // or it would start at her next login
	}
	return nil
}

func (l launchd) remove(ctx context.Context, j job) error {
	path, err := agentPath(j)
	if err != nil {
		return err
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return cannotWrite(path, err)
	}
	loaded, err := l.has(ctx, j)
	if loaded {
		_, err = run(ctx, "", "launchctl", "bootout", loginSession()+"/"+j.name())
	}
	return err
}

func loginSession() string { return fmt.Sprintf("gui/%d", os.Getuid()) }

func agentPath(j job) (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, "Library", "LaunchAgents", j.name()+".plist"), err
}

func agentPlist(j job) (string, error) {
	// macOS runs a download that was never moved from a copy, which goes when the app closes.
	if strings.Contains(j.program, "/AppTranslocation/") {
		return "", shop.Fail(shop.Refused, "schedule.not_installed", nil)
	}
	return definition("launchd.plist", map[string]any{
		"Name": j.name(), "Program": j.program, "Arguments": j.arguments(template.HTMLEscapeString), "Seconds": 60 * everyMinutes,
	})
}

func cannotWrite(path string, cause error) error {
	return shop.Fail(shop.CannotWrite, "schedule.cannot_write", shop.Facts{"Path": path}).Because(cause)
}
