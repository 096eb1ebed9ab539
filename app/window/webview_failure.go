//go:build (production || dev) && !bindings

package window

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"log"
	"log/slog"
	"os"
	"strings"

	"tanda/app/api"
)

// When WebView2 is installed but does not start, go-webview2 does three things, and Wails offers no hook for any:
// it prints the cause to standard output, writes a stack to the standard log, and ends the process.
// These are how the first two begin, in globalErrorHandler of its edge/chromium.go.
const (
	causePrefix = "[WebView2 Error] "
	firstFrame  = " 1: github.com/wailsapp/go-webview2/"
)

// reportWebViewFailure shows the cause in a message box, and keeps the process alive until she has closed that.
func reportWebViewFailure(config api.Config) {
	printed, stdout, err := os.Pipe()
	if err != nil {
		return
	}
	os.Stdout = stdout
	go showCauseAndExit(printed, config)
	log.SetOutput(libraryLog{config.Log})
}

func showCauseAndExit(printed io.Reader, config api.Config) {
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if cause, failed := strings.CutPrefix(lines.Text(), causePrefix); failed {
			failure := explainFailure(errors.New("WebView2: "+cause), config)
			ShowError(config.Language.Say("window.failed", nil), config.Language.Explain(failure))
			os.Exit(1)
		}
	}
}

// libraryLog passes the standard log, which only the libraries use, on to ours.
type libraryLog struct{ log *slog.Logger }

func (l libraryLog) Write(line []byte) (int, error) {
	switch {
	case bytes.Contains(line, []byte(firstFrame)):
		select {} // never returns, so the library cannot end the process before showCauseAndExit does
	case !bytes.Contains(line, []byte("successfully")): // its one line that is no failure
		l.log.Error("Wails failed", "detail", string(line))
	}
	return len(line), nil
}
