package input

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"time"

	"tanda/backend/google"
	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

const untitledSheet = "Google Sheets"

// GoogleSheet is a sheet that is downloaded each time that it is opened. Its origin holds nothing of the link.
type GoogleSheet struct {
	Link    google.Link
	KeyFile string // the path of a service account's key; empty for a sheet shared by link
	Name    string // replaces the title that Google gives, so that a renamed sheet keeps its origin
}

// Origin implements Input. Without a Name, only a download knows the title.
func (g GoogleSheet) Origin() Origin {
	return Origin{Name: privacy.Redact(cmp.Or(g.Name, untitledSheet))}
}

// Open implements Input.
func (g GoogleSheet) Open(ctx context.Context) (Snapshot, error) {
	download, err := g.Download(ctx)
	if err != nil {
		return nil, err
	}
	return download, nil
}

// Download tries once. google.IsTransient says whether to try again.
func (g GoogleSheet) Download(ctx context.Context) (*Download, error) {
	workbook, err := google.New().Download(ctx, g.Link, g.KeyFile)
	if err != nil {
		return nil, err
	}
	g.Name = cmp.Or(g.Name, workbook.Title)
	download := &Download{origin: g.Origin(), content: workbook.Content, at: time.Now()}
	book, err := download.Book(sheet.Options{})
	if err == nil {
		download.version, err = hashCells(ctx, book)
	}
	switch {
	case shop.CodeOf(err) == shop.DamagedFile: // she has no file to mend, and the next download may be whole
		return nil, google.Cut()
	case err != nil:
		return nil, err
	}
	return download, nil
}

// Download is a Google Sheet at one moment, in memory. It is an Input and its own Snapshot,
// so a preview and the import that follows read the same cells.
type Download struct {
	origin  Origin
	content []byte
	version string
	at      time.Time
}

// Origin implements Input and Snapshot.
func (d *Download) Origin() Origin { return d.origin }

// Open implements Input.
func (d *Download) Open(context.Context) (Snapshot, error) { return d, nil }

// Version is a hash of the cells, since Google gives an unchanged sheet other bytes each time.
func (d *Download) Version() string { return d.version }

// SavedAt is the time of the download.
func (d *Download) SavedAt() time.Time { return d.at }

// Book implements Snapshot.
func (d *Download) Book(options sheet.Options) (*sheet.Book, error) {
	return sheet.Open(io.NewSectionReader(bytes.NewReader(d.content), 0, int64(len(d.content))), options)
}

// Changed implements Snapshot.
func (d *Download) Changed() bool { return false }

// Close implements Snapshot. The download can be opened again.
func (d *Download) Close() {}
