//go:build (production || dev) && !bindings

package window

import (
	"context"
	"crypto/rand"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"sync"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"tanda/app/api"
)

// desktop implements api.Desktop. The app starts before the window, so its methods wait for attach.
type desktop struct {
	attached chan struct{}
	window   context.Context

	dialog        sync.Mutex // Wails has one channel for the answers of all its dialogs
	notifications func() bool
}

func newDesktop() *desktop {
	d := &desktop{attached: make(chan struct{})}
	// Asked for on first use, so that the system's question about them comes when it makes sense.
	d.notifications = sync.OnceValue(func() bool {
		if runtime.InitializeNotifications(d.window) != nil {
			return false
		}
		runtime.OnNotificationResponse(d.window, func(runtime.NotificationResult) { d.comeForward() })
		allowed, _ := runtime.RequestNotificationAuthorization(d.window)
		return allowed
	})
	return d
}

func (d *desktop) attach(window context.Context) {
	d.window = window
	close(d.attached)
}

func (d *desktop) comeForward() {
	<-d.attached
	if goruntime.GOOS != "windows" { // there showing is enough, and this would shrink a maximised window
		runtime.WindowUnminimise(d.window)
	}
	runtime.WindowShow(d.window)
}

func (d *desktop) announceFiles() {
	<-d.attached
	runtime.WindowExecJS(d.window, `window.dispatchEvent(new Event('tanda:files'));`)
}

func (d *desktop) ChooseFiles(title, kind string, patterns []string) ([]string, error) {
	<-d.attached
	if !d.dialog.TryLock() {
		return nil, nil
	}
	defer d.dialog.Unlock()
	either := strings.Join(patterns, ";")
	return runtime.OpenMultipleFilesDialog(d.window, runtime.OpenDialogOptions{
		Title: title,
		// GTK matches case, and tills write VENTAS.CSV.
		Filters: []runtime.FileFilter{{DisplayName: kind, Pattern: either + ";" + strings.ToUpper(either)}},
	})
}

func (d *desktop) ChooseDestination(title, kind, name string) (string, error) {
	<-d.attached
	if !d.dialog.TryLock() {
		return "", nil
	}
	defer d.dialog.Unlock()
	return runtime.SaveFileDialog(d.window, runtime.SaveDialogOptions{
		Title: title, DefaultFilename: name, CanCreateDirectories: true,
		Filters: []runtime.FileFilter{{DisplayName: kind, Pattern: "*" + filepath.Ext(name)}},
	})
}

func (d *desktop) ChooseFolder(title string) (string, error) {
	<-d.attached
	if !d.dialog.TryLock() {
		return "", nil
	}
	defer d.dialog.Unlock()
	return runtime.OpenDirectoryDialog(d.window, runtime.OpenDialogOptions{Title: title, CanCreateDirectories: true})
}

// Notify is a courtesy: the screens say the same, so it neither waits nor fails.
func (d *desktop) Notify(title, body string) {
	body = api.NotificationText(body, goruntime.GOOS)
	go func() {
		<-d.attached
		if d.notifications() {
			_ = runtime.SendNotification(d.window, runtime.NotificationOptions{ID: rand.Text(), Title: title, Body: body})
		}
	}()
}
