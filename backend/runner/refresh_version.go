package runner

import (
	"context"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// importVersion imports a download that nobody previews. It returns the zero Import if that has nothing new,
// and fails if it needs her.
func importVersion(ctx context.Context, db *store.DB, c store.Connection, sheet Sheet, run importer.Run) (shop.Import, error) {
	var last shop.Import
	if c.LastImport != 0 {
		var err error
		if last, err = db.Imports().Get(ctx, c.LastImport); err != nil {
			return shop.Import{}, err
		}
	}
	options := importer.Options{Unattended: true}
	if c.Importing {
		options.ChunkRows = last.ChunkRows
	}
	if !c.Importing || last.Hash != sheet.Version() {
		if needed, err := needsImport(ctx, db, c, sheet, last); !needed {
			return shop.Import{}, err
		}
		if err := db.Connections().AddVersion(ctx, c.ID, sheet.Version()); err != nil {
			return shop.Import{}, err
		}
	}
	return importer.New(db).Import(ctx, sheet, options, run)
}

func needsImport(ctx context.Context, db *store.DB, c store.Connection, sheet Sheet, last shop.Import) (bool, error) {
	if !c.Begun { // her choices of how to read it were never stored
		return false, shop.Fail(shop.UnknownSource, "connection.unknown_source", shop.Facts{"File": c.Name})
	}
	if !c.Importing {
		known := sheet.Version() == c.Version || sheet.Version() == last.Hash && last.State == shop.ImportDone
		if undone, err := db.Connections().Undone(ctx, c.Name, sheet.Version()); known || undone || err != nil {
			return false, err
		}
	}
	preview, err := importer.New(db).Preview(ctx, sheet, importer.Options{Unattended: true})
	if err != nil {
		return false, err
	}
	if preview.Question != nil {
		return false, preview.Question.Err
	}
	if lost := preview.Absent + preview.Counts.Removed; lost > 0 {
		return false, shop.Fail(shop.RowsMissing, "connection.rows_missing", shop.Facts{"File": c.Name, "Count": lost})
	}
	return c.Importing || hasNews(preview.Counts, last.Counts), nil
}

// hasNews is false where only cells that Tanda does not read have changed, such as her notes or a formula with today's date.
// A new copy is news, since it may be a webhook's retry, and so is a row that cannot be read.
func hasNews(now, last shop.Counts) bool {
	return now.Added+now.Updated > 0 || now.Copies != last.Copies || now.Rejected != last.Rejected
}
