// Package api is the one HTTP handler behind the screens, in the window and in a browser.
//
// A call is POST /api/<route> with a JSON body. It is answered by JSON, or by {"error": {"code", "message"}}.
// Each subject has a file with a small struct, whose register method names its routes. Most work on an open
// data folder (folders.go), which inShown or inOwn hands them. What goes on between calls is in background.go.
package api

//go:generate go test -run TestGeneratedTypesAreCurrent -update

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"slices"
	"sync"

	"tanda/backend/keychain"
	"tanda/backend/words"
)

// Desktop is what only a real window can do.
type Desktop interface {
	// ChooseFiles shows the system's open dialog. Cancelling it chooses none.
	ChooseFiles(title, kind string, patterns []string) ([]string, error)
	// ChooseDestination shows the system's save dialog, suggesting a name. Cancelling it chooses "".
	ChooseDestination(title, kind, name string) (string, error)
	// ChooseFolder shows the system's dialog for a folder. Cancelling it chooses "".
	ChooseFolder(title string) (string, error)
	// Notify shows a notification, where the system has them.
	Notify(title, body string)
}

// Config is what an App is made of.
type Config struct {
	Version       string
	Folder        string         // the owner's data folder
	Language      words.Language // until she chooses one
	ForceLanguage bool           // Language also overrides what she chose in an earlier run
	Screens       fs.FS
	Desktop       Desktop // nil in a browser
	Log           *slog.Logger
}

// App serves the screens and their calls, and does the work that goes on behind them.
type App struct {
	http.Handler
	routes      routes
	folders     *folders
	inbox       *inbox
	preferences *preferences

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open starts an App. It cannot fail: if the data folder does not open, the screens say why.
func Open(ctx context.Context, config Config) *App {
	keys := &keychain.Keychain{}
	folders := openFolders(ctx, config.Folder, keys)
	briefly, cancel := context.WithTimeout(ctx, rulesAtStart)
	defer cancel()
	for _, open := range folders.all() {
		open.applyRules(briefly, config.Log)
	}
	preferences := loadPreferences(ctx, folders, config)
	inbox := &inbox{}
	saver := saver{folders, preferences, config.Desktop}
	all := routes{}

	for _, subject := range []interface{ register(routes) }{
		preferences,
		stateRoutes{folders, inbox, preferences, config.Desktop != nil, config.Version},
		fileRoutes{folders, inbox, preferences, config.Desktop},
		sampleRoutes{folders, inbox},
		importRoutes{folders, inbox, preferences, config.Log},
		receiptRoutes{folders},
		claudeRoutes{folders, preferences},
		spendingRoutes{folders},
		keyRoutes{folders, keys},
		doctorRoutes{folders, keys, preferences, config.Log},
		scheduleRoutes{folders},
		watchRoutes{folders, inbox, preferences, config.Desktop},
		sheetRoutes{folders, preferences},
		sheetOpeningRoutes{folders, inbox, preferences, config.Desktop},
		correctionRoutes{folders},
		erasureRoutes{folders},
		&backupRoutes{saver: saver, inbox: inbox},
		exportRoutes{saver},
		topicRoutes{folders, config.Log},
		catalogRoutes{folders, config.Log},
		resultRoutes{folders, preferences},
		fixRoutes{folders, preferences},
		repeatRoutes{saver},
		historyRoutes{folders, preferences},
		webhookRoutes{folders, preferences, config.Log},
	} {
		subject.register(all)
	}

	mux := http.NewServeMux()
	mux.Handle("/api/", http.StripPrefix("/api/", router{all, preferences.language, config.Log}))
	mux.Handle("/", screens(config.Screens, preferences.language))
	app := &App{Handler: confine(mux), routes: all, folders: folders, inbox: inbox, preferences: preferences}

	ctx, app.stop = context.WithCancel(ctx)
	app.background.Go(func() { background{folders, preferences, config.Desktop, config.Log}.run(ctx) })
	app.background.Go(func() { keepListening(ctx, folders, config.Log) })
	return app
}

// Offer hands the screens files that came from the desktop, by a drop or on the command line.
func (a *App) Offer(paths ...string) {
	// Dropped text arrives as an empty path.
	offer(a.folders, a.inbox, onDisk(slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "" })))
}

// Close pauses the work in progress and closes the data. Nothing is lost if it is never called.
func (a *App) Close() error {
	a.stop()
	a.background.Wait()
	return a.folders.close()
}
