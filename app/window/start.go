//go:build (production || dev) && !bindings

package window

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"

	"tanda/app/api"
	"tanda/backend/shop"
)

func prepareLinux() error {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return noDisplay()
	}
	const renderer = "WEBKIT_DISABLE_DMABUF_RENDERER" // it leaves the window blank on NVIDIA cards
	if _, set := os.LookupEnv(renderer); set {
		return nil
	}
	return os.Setenv(renderer, "1")
}

// show runs the window. Wails panics when the display that the environment names does not answer.
func show(settings *options.App) (err error) {
	defer func() {
		if cause := recover(); fmt.Sprint(cause) == "failed to init GTK" {
			err = noDisplay()
		} else if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return wails.Run(settings)
}

func noDisplay() error { return shop.Fail(shop.NoWindow, "app.no_display", nil) }

// explainFailure logs a failure of the window. One that has no message of its own points to the log.
func explainFailure(err error, config api.Config) error {
	if err == nil {
		return nil
	}
	config.Log.Error("the window failed", "version", config.Version, "error", err)
	if _, coded := errors.AsType[*shop.Error](err); coded {
		return err
	}
	if err.Error() == webViewMessages(config.Language).Webview2NotInstalled { // Wails makes an error of our sentence
		return shop.Fail(shop.NoWindow, "webview.not_installed", nil)
	}
	detail, _, _ := strings.Cut(err.Error(), "\n")
	return shop.Fail(shop.NoWindow, "window.see_log", shop.Facts{"Detail": detail, "Path": filepath.Join(config.Folder, LogName)})
}

// wailsLog keeps the failures that Wails reports, and drops its chatter.
type wailsLog struct{ log *slog.Logger }

func (wailsLog) Print(string)             {}
func (wailsLog) Trace(string)             {}
func (wailsLog) Debug(string)             {}
func (wailsLog) Info(string)              {}
func (w wailsLog) Warning(message string) { w.log.Warn("Wails warned", "detail", message) }
func (w wailsLog) Error(message string)   { w.log.Error("Wails failed", "detail", message) }
func (w wailsLog) Fatal(message string)   { w.Error(message) }
