//go:build (production || dev) && !bindings

package window

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"sync"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"
	wailsruntime "github.com/wailsapp/wails/v2/pkg/runtime"

	"tanda/app/api"
	"tanda/frontend"
)

// joinPage runs once the page has loaded. On Windows, it is the page's OnFileDrop that finds a drop's paths.
// The title bar follows the page's title, as a browser's does. Wails does not know the work area, and the page does.
const joinPage = `{
	window.runtime.OnFileDrop(() => {}, false);
	const showTitle = () => window.runtime.WindowSetTitle(document.title);
	new MutationObserver(showTitle).observe(document.head, { subtree: true, childList: true, characterData: true });
	showTitle();
	window.runtime.EventsEmit('` + workAreaEvent + `', screen.availWidth, screen.availHeight);
}`

// Run shows the window, with the files at those absolute paths waiting, until it is closed or interrupted.
// Call it from the main goroutine.
func Run(ctx context.Context, config api.Config, paths []string) error {
	return explainFailure(run(ctx, config, paths), config)
}

func run(ctx context.Context, config api.Config, paths []string) error {
	if runtime.GOOS == "linux" {
		if err := prepareLinux(); err != nil {
			return err
		}
	}
	desktop := newDesktop()
	config.Desktop = desktop
	// Opened on first use: a second launch ends inside wails.Run, and must not have begun any work.
	app := sync.OnceValue(func() *api.App {
		opened := api.Open(ctx, config)
		opened.Offer(paths...)
		return opened
	})
	receive := func(paths ...string) {
		app().OfferMore(paths...)
		desktop.announceFiles()
	}

	settings := windowOptions()
	settings.Logger = wailsLog{config.Log}
	settings.Windows = &windows.Options{Messages: webViewMessages(config.Language)}
	if runtime.GOOS == "windows" {
		reportWebViewFailure(config)
	}
	settings.AssetServer = &assetserver.Options{Middleware: func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { app().ServeHTTP(w, r) })
	}}
	settings.Mac.OnFileOpen = func(path string) { receive(path) }
	settings.SingleInstanceLock = oneWindowFor(config.Folder, paths, func(handed []string) {
		if desktop.comeForward(); len(handed) > 0 {
			receive(handed...)
		}
	})
	settings.DragAndDrop = &options.DragAndDrop{EnableFileDrop: true}
	settings.OnDomReady = func(window context.Context) { wailsruntime.WindowExecJS(window, joinPage) }
	settings.OnStartup = func(window context.Context) {
		desktop.attach(window)
		wailsruntime.OnFileDrop(window, func(_, _ int, paths []string) {
			app().Offer(paths...)
			desktop.announceFiles()
		})
		fitWhenLoaded(window)
		desktop.listenForClicks()
	}
	if err := show(settings); err != nil {
		return err
	}
	return app().Close()
}

// oneWindowFor has a later launch on the same data folder hand its files to the first, and end.
func oneWindowFor(folder string, paths []string, relaunched func(paths []string)) *options.SingleInstanceLock {
	os.Args = append(os.Args[:1:1], paths...) // Wails hands over the command line, and the flags are of no use there
	return &options.SingleInstanceLock{
		UniqueId:               fmt.Sprintf("tanda-%.8x", sha256.Sum256([]byte(folder))),
		OnSecondInstanceLaunch: func(launch options.SecondInstanceData) { relaunched(launch.Args) },
	}
}

func windowOptions() *options.App {
	settings := &options.App{
		Title: "Tanda",
		Width: usual.width, Height: usual.height, MinWidth: smallest().width, MinHeight: smallest().height,
		BackgroundColour:         options.NewRGB(0xfa, 0xf6, 0xee),
		EnableDefaultContextMenu: true, // she pastes her key with the mouse
		Linux:                    &linux.Options{ProgramName: "tanda", Icon: frontend.Icon, WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac:                      &mac.Options{}, // without them the zoom button is disabled
	}
	if runtime.GOOS == "darwin" {
		settings.Menu = menu.NewMenuFromItems(menu.AppMenu(), menu.EditMenu(), menu.WindowMenu()) // no Edit menu, no paste
	}
	return settings
}
