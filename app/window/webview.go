//go:build (production || dev) && !bindings

package window

import (
	"bufio"
	"bytes"
	"errors"
	"log"
	"log/slog"
	"os"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/options/windows"

	"tanda/app/api"
	"tanda/backend/words"
)

// webViewMessages are the prompts that Wails shows on Windows. The rest belong to ways of installing that Tanda does not use.
func webViewMessages(language words.Language) *windows.Messages {
	return &windows.Messages{
		MissingRequirements:  language.Say("webview.title", nil),
		InstallationRequired: language.Say("webview.install", nil),
		UpdateRequired:       language.Say("webview.update", nil),
		Webview2NotInstalled: language.Say("webview.not_installed", nil),
		Error:                language.Say("window.failed", nil),
		FailedToInstall:      language.Say("webview.install_failed", nil),
		WebView2ProcessCrash: language.Say("webview.crashed", nil),
	}
}

// reportWebViewFailure shows a message box when WebView2 is installed but does not start. Its library offers no hook:
// it prints the cause to standard output and logs a stack, and then ends the process or leaves it without a window.
func reportWebViewFailure(config api.Config) {
	printed, stdout, err := os.Pipe()
	if err != nil {
		return
	}
	os.Stdout = stdout
	go func() {
		for lines := bufio.NewScanner(printed); lines.Scan(); {
			if cause, failed := strings.CutPrefix(lines.Text(), "[WebView2 Error] "); failed {
				failure := explainFailure(errors.New("WebView2: "+cause), config)
				ShowError(config.Language.Say("window.failed", nil), config.Language.Explain(failure))
				os.Exit(1)
			}
		}
	}()
	log.SetOutput(stackTrap{config.Log})
}

// stackTrap takes the standard log. It holds the library at its stack's first frame, so that the box can be read.
type stackTrap struct{ log *slog.Logger }

func (s stackTrap) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(" 1: github.com/wailsapp/go-webview2/")) {
		select {}
	}
	if !bytes.Contains(line, []byte("successfully")) { // Wails' log.Fatal comes this way too
		s.log.Error("Wails failed", "detail", string(line))
	}
	return len(line), nil
}
