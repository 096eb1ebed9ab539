package api

import (
	"bytes"
	"context"
	"io"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"tanda/backend/outfile"
	"tanda/backend/shop"
)

// Saved is the window's answer to a route that saves a file. A browser gets the file itself, as an attachment.
type Saved struct {
	Path string `json:"saved_path"` // empty if she cancelled the dialog
}

// document is a file for the owner to keep. It is written only once it has somewhere to go.
type document struct {
	name  string // suggested, with its extension
	write func(io.Writer) error
}

// saver saves documents, or sends them to the browser.
type saver struct {
	folders     *folders
	preferences *preferences
	desktop     Desktop
}

// handleSaving makes a route of a function that prepares a document.
func handleSaving[Request any](r routes, name string, s saver, prepare answer[Request, document]) {
	handleDelivery(r, name, func(ctx context.Context, request Request) (any, error) {
		prepared, err := prepare(ctx, request)
		if err != nil {
			return nil, err
		}
		return s.deliver(prepared)
	})
}

// handleDelivery makes a route of a function that answers with what deliver returns.
func handleDelivery[Request any](r routes, name string, deliver answer[Request, any]) {
	handle(r, name, deliver)
	r[name] = route{r[name].request, reflect.TypeFor[Saved](), r[name].serve} // in place of any, for the screens' types
}

// deliver saves a document where she chooses, or in a browser returns it as an attachment.
func (s saver) deliver(d document) (any, error) {
	if s.desktop == nil {
		return attach(d)
	}
	return s.save(d)
}

func (s saver) save(d document) (Saved, error) {
	say, extension := s.preferences.language().Say, filepath.Ext(d.name)
	path, err := s.desktop.ChooseDestination(say("save.title", nil), say("save.kind", shop.Facts{"Extension": extension}), d.name)
	if path == "" || err != nil {
		return Saved{}, err
	}
	// GTK's dialog adds no extension, and so has not asked about replacing the file that has one.
	if _, err := os.Lstat(path + extension); err != nil && !strings.EqualFold(filepath.Ext(path), extension) {
		path += extension
	}
	return Saved{path}, outfile.Write(path, s.folders.path, d.write)
}

// attachment is a response that a browser downloads. It is made whole first, so that a failure can still be told.
type attachment struct {
	name    string
	content []byte
}

func attach(d document) (attachment, error) {
	var content bytes.Buffer
	err := d.write(&content)
	return attachment{d.name, content.Bytes()}, err
}

func (a attachment) send(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
	_, _ = w.Write(a.content) // fails only if the page has gone
}
