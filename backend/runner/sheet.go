package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"tanda/backend/google"
	"tanda/backend/importer"
	"tanda/backend/importer/input"
	"tanda/backend/store"
)

// While she waits, a download is tried a few times. The long waits are for ticks.
const (
	attendedTries       = 3
	longestAttendedWait = time.Minute
)

// attendedWait is the wait between those tries when Google asks for none. Tests shorten it.
var attendedWait = 2 * time.Second

// Sheet is a Google Sheet at one moment, in memory. It is an input.Input, to be previewed and then given to Connect.
type Sheet struct {
	*input.Download
	from   input.GoogleSheet
	source string
}

// Origin implements input.Input. A connected sheet keeps its name and its source, whatever its title becomes.
func (s Sheet) Origin() input.Origin { return input.Origin{Name: s.from.Name, Source: s.source} }

// Open implements input.Input.
func (s Sheet) Open(context.Context) (input.Snapshot, error) { return s, nil }

// SharedByLink reports whether the link alone was enough, in which case it is enough for anybody.
func (s Sheet) SharedByLink() bool { return s.from.KeyFile == "" || s.from.Link.Published() }

// DownloadSheet downloads what she pasted, and stores nothing. With no key file, a sheet that is already connected uses its own.
func DownloadSheet(ctx context.Context, db *store.DB, pasted, keyFile string) (Sheet, error) {
	link, err := google.ParseLink(pasted)
	if err != nil {
		return Sheet{}, err
	}
	all, err := db.Connections().All(ctx)
	if err != nil {
		return Sheet{}, err
	}
	var known store.Connection
	if at := slices.IndexFunc(all, func(c store.Connection) bool { return c.Link == link.Secret() }); at >= 0 {
		known = all[at]
	}
	if keyFile == "" {
		keyFile, err = findKeyFile(ctx, db, known)
	} else {
		keyFile, err = filepath.Abs(expandHome(keyFile))
	}
	if err != nil {
		return Sheet{}, err
	}
	sheet, err := download(ctx, input.GoogleSheet{Link: link, KeyFile: keyFile, Name: known.Name}, known.Source, attendedTries)
	if err == nil && known.ID == 0 {
		sheet.from.Name = unusedName(sheet.Download.Origin().Name, all)
	}
	return sheet, err
}

// DownloadConnection downloads a connected sheet, for her to preview.
func DownloadConnection(ctx context.Context, db *store.DB, id int64) (Sheet, error) {
	c, err := db.Connections().Get(ctx, id)
	if err != nil {
		return Sheet{}, err
	}
	return downloadConnected(ctx, db, c, attendedTries)
}

func downloadConnected(ctx context.Context, db *store.DB, c store.Connection, tries int) (Sheet, error) {
	link, linkErr := google.ParseLink(c.Link)
	keyFile, err := findKeyFile(ctx, db, c)
	if err := cmp.Or(linkErr, err); err != nil {
		return Sheet{}, err
	}
	// A key file that is gone fails under the name that she knows.
	return download(ctx, input.GoogleSheet{Link: link, KeyFile: cmp.Or(keyFile, c.KeyFile), Name: c.Name}, c.Source, tries)
}

func download(ctx context.Context, from input.GoogleSheet, source string, tries int) (Sheet, error) {
	for try := 1; ; try++ {
		content, err := from.Download(ctx)
		transient, asked := google.IsTransient(err)
		if !transient || try == tries || asked > longestAttendedWait {
			return Sheet{content, from, source}, err
		}
		select {
		case <-time.After(cmp.Or(asked, attendedWait)):
		case <-ctx.Done():
			return Sheet{}, ctx.Err()
		}
	}
}

// findKeyFile returns the path that a connection's redacted one stands for, or "" if there is no such file.
func findKeyFile(ctx context.Context, db *store.DB, c store.Connection) (string, error) {
	if c.KeyFile == "" {
		return "", nil
	}
	key, err := db.Key(ctx)
	if err != nil {
		return "", err
	}
	for _, path := range importer.ExpandPath(c.KeyFile) {
		if path == c.KeyFile || key.Hasher().Sum(path) == c.KeyFileSum {
			return path, nil
		}
	}
	return "", nil
}

// unusedName numbers a title that another sheet has, since History and the importer tell sheets apart by name.
func unusedName(title string, others []store.Connection) string {
	name := title
	for n := 2; slices.ContainsFunc(others, func(c store.Connection) bool { return c.Name == name }); n++ {
		name = fmt.Sprintf("%s (%d)", title, n)
	}
	return name
}
