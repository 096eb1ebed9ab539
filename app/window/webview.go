//go:build (production || dev) && !bindings

package window

import (
	"github.com/wailsapp/wails/v2/pkg/options/windows"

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
