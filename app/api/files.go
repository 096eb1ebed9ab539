package api

import (
	"context"
	"errors"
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

// Upload is the one request that is not JSON: POST the file's bytes to /api/file/upload?name=<its name>.
// Only a browser may send it. In the window, use file/choose.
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
	return f.offer(onDisk(paths)...), nil
}

func (f fileRoutes) upload(call *http.Request) (any, error) {
	name := path.Base(call.URL.Query().Get("name"))
	if f.desktop != nil || name == "." {
		return nil, badRequest("file/upload")
	}
	content, err := io.ReadAll(http.MaxBytesReader(nil, call.Body, maxUploadMiB<<20))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, shop.Fail(shop.TooLarge, "app.upload_too_large", shop.Facts{"MiB": maxUploadMiB})
	}
	if err != nil {
		return nil, err
	}
	return f.offer(inboxFile{PickedFile: PickedFile{Name: name}, content: importer.InMemory(name, content)}), nil
}

// offer leaves the sample, so that a file of hers is never imported into it.
func (f fileRoutes) offer(files ...inboxFile) Waiting {
	if len(files) > 0 {
		f.folders.leaveSample()
		f.inbox.replace(files)
	}
	return f.inbox.waiting()
}
