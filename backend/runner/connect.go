package runner

import (
	"cmp"
	"context"
	"slices"

	"tanda/backend/importer"
	"tanda/backend/shop"
	"tanda/backend/store"
)

// Connect remembers a sheet and imports it as she chose, even if it was held or she had undone it.
// A new sheet is not remembered unless its import begins.
func Connect(ctx context.Context, db *store.DB, sheet Sheet, options importer.Options, run importer.Run) (shop.Import, error) {
	key, err := db.Key(ctx)
	if err != nil {
		return shop.Import{}, err
	}
	c := store.Connection{Link: sheet.from.Link.Secret(), KeyFileSum: key.Hasher().Sum(sheet.from.KeyFile)}
	c.Name, c.KeyFile = sheet.from.Name, importer.RedactPath(sheet.from.KeyFile)
	id, err := db.Connections().Add(ctx, c)
	if err != nil {
		return shop.Import{}, err
	}
	lasting := context.WithoutCancel(ctx) // a pause is recorded too
	if c, err = db.Connections().Get(lasting, id); err != nil {
		return shop.Import{}, err
	}
	if err := db.Connections().AddVersion(ctx, id, sheet.Version()); err != nil {
		return shop.Import{}, err
	}
	record, err := importer.New(db).Import(ctx, sheet, options, run)
	switch began := record.ID != 0 && record.Hash == sheet.Version(); {
	case !began && !c.Begun:
		return record, cmp.Or(err, db.Connections().Remove(lasting, id))
	case !began || err != nil:
		return record, err
	}
	return record, recordRefresh(lasting, db, c, afterHerImport(record))
}

// Resume continues the unfinished import. A sheet's is downloaded again, and if the sheet has changed
// its new version takes the import's place, as a refresh would.
func Resume(ctx context.Context, db *store.DB, password string, run importer.Run) (shop.Import, error) {
	c, isSheet, err := importingSheet(ctx, db)
	if err != nil {
		return shop.Import{}, err
	}
	if !isSheet {
		return importer.New(db).Resume(ctx, password, run)
	}
	var record shop.Import
	sheet, err := downloadConnected(ctx, db, c, attendedTries)
	if err == nil {
		record, err = importVersion(ctx, db, c, sheet, run)
	}
	switch {
	case record.ID == 0 && ctx.Err() != nil: // she paused it before it went on
		unfinished, _, err := db.Imports().Unfinished(context.WithoutCancel(ctx))
		return unfinished, err
	case err == nil:
		return record, recordRefresh(context.WithoutCancel(ctx), db, c, afterHerImport(record))
	}
	if result := afterFailure(c, err); result.state == shop.SyncHeld {
		return record, cmp.Or(recordRefresh(ctx, db, c, result), error(result.why))
	}
	return record, err
}

// importingSheet returns the connection that the unfinished import is of, if there is one.
func importingSheet(ctx context.Context, db *store.DB) (store.Connection, bool, error) {
	all, err := db.Connections().All(ctx)
	if at := slices.IndexFunc(all, func(c store.Connection) bool { return c.Importing }); at >= 0 {
		return all[at], true, nil
	}
	return store.Connection{}, false, err
}

// Connections returns the connected sheets, oldest first. It asks nothing of Google.
func Connections(ctx context.Context, db *store.DB) ([]shop.Connection, error) {
	all, err := db.Connections().All(ctx)
	shown := make([]shop.Connection, len(all))
	for i, c := range all {
		shown[i] = c.Connection
	}
	return shown, err
}

// SetInterval chooses between shop.Hourly and shop.EveryFiveMinutes.
func SetInterval(ctx context.Context, db *store.DB, id int64, minutes int) error {
	if minutes != shop.Hourly && minutes != shop.EveryFiveMinutes {
		return shop.Fail(shop.Usage, "connection.bad_interval", nil)
	}
	if _, err := db.Connections().Get(ctx, id); err != nil {
		return err
	}
	return db.Connections().SetInterval(ctx, id, minutes)
}

// Disconnect forgets a sheet and keeps its orders. It refuses during the sheet's import, which could then never finish.
func Disconnect(ctx context.Context, db *store.DB, id int64) error {
	c, err := db.Connections().Get(ctx, id)
	if err != nil {
		return err
	}
	if c.Importing {
		return shop.Fail(shop.UnfinishedImport, "connection.importing", shop.Facts{"File": c.Name})
	}
	return db.Connections().Remove(ctx, id)
}
