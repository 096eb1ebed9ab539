// Package input opens what is imported, such as a file or a Google Sheet.
package input

import (
	"context"
	"time"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// Input is something that holds orders, and may hold others tomorrow.
type Input interface {
	Origin() Origin
	// Open returns its content as it is now.
	Open(ctx context.Context) (Snapshot, error)
}

// Origin says where an input is. It is redacted, so it may be stored and shown.
type Origin struct {
	Name string
	Path string // empty if it cannot be found again, as with an upload
	// Source is where its earlier versions went, if it knows. Unlike her own choice of a source, it settles no doubt.
	Source string
}

// Snapshot is the content of an input at one moment.
type Snapshot interface {
	Origin() Origin
	// Version is equal for equal content, whatever its origin. An import stores it as its Hash.
	Version() string
	// SavedAt is when the content was last written.
	SavedAt() time.Time
	// Book returns the sheets, whose rows can be read many times until Close.
	Book(options sheet.Options) (*sheet.Book, error)
	// Changed reports whether the content may no longer be that of Version. If not, all that was read so far is sound.
	Changed() bool
	Close()
}

// Matches reports whether an import was made from this origin, though perhaps from another version.
func (o Origin) Matches(record shop.Import) bool {
	return o.Path == record.Path && (o.Path != "" || o.Name == record.File)
}

// OpenSame opens an input only if its content is that of the unfinished import.
func OpenSame(ctx context.Context, in Input, unfinished shop.Import) (Snapshot, error) {
	snapshot, err := in.Open(ctx)
	if err == nil && snapshot.Version() != unfinished.Hash {
		snapshot.Close()
		return nil, shop.Fail(shop.FileChanged, "import.other_file", shop.Facts{"File": unfinished.File})
	}
	return snapshot, err
}

// ChangedError says that an input changed while it was being imported.
func ChangedError(origin Origin) error {
	return shop.Fail(shop.FileChanged, "import.file_changed", shop.Facts{"File": origin.Name})
}

// ChangedOr returns ChangedError if the snapshot has changed, since that explains any failure to read it.
// Otherwise it returns err, which may be nil.
func ChangedOr(snapshot Snapshot, err error) error {
	if snapshot.Changed() {
		return ChangedError(snapshot.Origin())
	}
	return err
}
