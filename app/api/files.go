package api

import (
	"context"

	"tanda/backend/importer"
)

var spreadsheetPatterns = []string{"*.xlsx", "*.xlsm", "*.xls", "*.ods", "*.csv", "*.tsv", "*.txt"}

// FileID names a PickedFile.
type FileID struct {
	File int `json:"file"`
}

type fileRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	desktop     Desktop
}

func (f fileRoutes) register(r routes) {
	handle(r, "file/choose", f.choose)
	handle(r, "file/dismiss", f.dismiss)
	handleUpload(r, "file/upload", f.desktop, f.upload)
}

func (f fileRoutes) dismiss(_ context.Context, request FileID) (Waiting, error) {
	f.inbox.remove(request.File)
	return f.inbox.waiting(), nil
}

func (f fileRoutes) choose(context.Context, None) (Waiting, error) {
	if f.desktop == nil {
		return Waiting{}, badRequest("file/choose")
	}
	say := f.preferences.language().Say
	paths, err := f.desktop.ChooseFiles(say("app.choose_file", nil), say("app.spreadsheets", nil), spreadsheetPatterns)
	if err != nil {
		return Waiting{}, err
	}
	return offer(f.folders, f.inbox, onDisk(paths)), nil
}

// upload joins the files sent before it if its query has "more".
func (f fileRoutes) upload(_ context.Context, sent upload) (Waiting, error) {
	content := importer.InMemory(sent.name, sent.content).SavedAt(sent.saved())
	files := []inboxFile{{PickedFile: PickedFile{Name: sent.name}, content: content, saved: sent.saved()}}
	if sent.query.Has("more") {
		f.folders.showOwn()
		f.inbox.extend(files)
		return f.inbox.waiting(), nil
	}
	return offer(f.folders, f.inbox, files), nil
}

// offer leaves the sample, so that her own file is never imported into it.
func offer(folders *folders, inbox *inbox, files []inboxFile) Waiting {
	if len(files) > 0 {
		folders.showOwn()
		inbox.replace(files)
	}
	return inbox.waiting()
}
