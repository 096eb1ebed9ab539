package api

import (
	"context"
	"io"
	"net/http"
	"path"
	"reflect"

	"tanda/backend/importer"
	"tanda/backend/shop"
)

// An upload stays in memory, so that no copy of her phones reaches the disk.
const maxUploadMiB = 256

var spreadsheetPatterns = []string{"*.xlsx", "*.xlsm", "*.xls", "*.ods", "*.csv", "*.tsv", "*.txt"}

// FileID names a PickedFile.
type FileID struct {
	File int `json:"file"`
}

// Upload is a request that is not JSON: POST the file's bytes to /api/file/upload?name=<its name>, or to backup/upload.
// With &more, it joins the files sent before it. Only a browser may send it. In the window, use file/choose.
type Upload []byte

type fileRoutes struct {
	folders     *folders
	inbox       *inbox
	preferences *preferences
	desktop     Desktop
}

func (f fileRoutes) register(r routes) {
	handle(r, "file/waiting", f.waiting)
	handle(r, "file/choose", f.choose)
	handle(r, "file/dismiss", f.dismiss)
	r["file/upload"] = route{reflect.TypeFor[Upload](), reflect.TypeFor[Waiting](), f.upload}
}

func (f fileRoutes) waiting(context.Context, None) (Waiting, error) { return f.inbox.waiting(), nil }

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

func readUpload(call *http.Request, desktop Desktop) (name string, content []byte, err error) {
	name = path.Base(call.URL.Query().Get("name"))
	if desktop != nil || name == "." || call.ContentLength < 0 { // a browser knows the length of a file
		return "", nil, badRequest(call.URL.Path)
	}
	if call.ContentLength > maxUploadMiB<<20 {
		return "", nil, shop.Fail(shop.TooLarge, "app.upload_too_large", shop.Facts{"MiB": maxUploadMiB})
	}
	content = make([]byte, call.ContentLength)
	_, err = io.ReadFull(call.Body, content)
	return name, content, err
}

func (f fileRoutes) upload(call *http.Request) (any, error) {
	name, content, err := readUpload(call, f.desktop)
	if err != nil {
		return nil, err
	}
	files := []inboxFile{{PickedFile: PickedFile{Name: name}, content: importer.InMemory(name, content)}}
	if call.URL.Query().Has("more") {
		f.folders.leaveSample()
		f.inbox.extend(files)
		return f.inbox.waiting(), nil
	}
	return offer(f.folders, f.inbox, files), nil
}

// offer leaves the sample, so that a file of hers is never imported into it.
func offer(folders *folders, inbox *inbox, files []inboxFile) Waiting {
	if len(files) > 0 {
		folders.leaveSample()
		inbox.replace(files)
	}
	return inbox.waiting()
}
