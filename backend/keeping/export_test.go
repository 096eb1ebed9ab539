package keeping

import (
	"bytes"
	"context"

	"tanda/backend/store"
)

// ManifestFile names the manifest in a backup.
const ManifestFile = manifestFile

// Pseudonym returns the customer who has a phone.
func Pseudonym(ctx context.Context, db *store.DB, phone string) (string, error) {
	return Person{Phone: phone}.pseudonym(ctx, db)
}

// Erase is an erasure that is cut short before its sweep.
var Erase = erase

// PackChanged returns a backup that was not verified, whose database was first changed.
func PackChanged(ctx context.Context, db *store.DB, change func(database string)) ([]byte, error) {
	staged, err := newStagedBackup(ctx, db.Folder())
	if err != nil {
		return nil, err
	}
	defer staged.discard()
	if err := staged.fill(ctx, db); err != nil {
		return nil, err
	}
	change(staged.files.Database())
	var content bytes.Buffer
	err = pack(&content, staged, db.Now())
	return content.Bytes(), err
}

// LinesToErase returns the current lines that Forget would change.
func LinesToErase(ctx context.Context, db *store.DB, who Person) (lines []int64, err error) {
	known, err := who.identify(ctx, db)
	if err != nil {
		return nil, err
	}
	found, err := findCustomerRows(ctx, db.Reader(), known.Erased)
	if err != nil {
		return nil, err
	}
	for _, row := range found.rows {
		if row.Table == store.LinesTable {
			lines = append(lines, row.ID)
		}
	}
	return lines, nil
}
