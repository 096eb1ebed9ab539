package store

import (
	"errors"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tanda/backend/shop"
)

// ExplainRead is Explain for work that may have queried Reader. It leaves every error but SQLite's as it is.
func (db *DB) ExplainRead(err error) error {
	if _, ofDatabase := errors.AsType[*sqlite.Error](err); ofDatabase {
		return db.explain(err)
	}
	return err
}

func (db *DB) explain(err error) error { return Explain(db.folder, err) }

// Explain turns the failures of a data folder's disk or database that the owner can act on into coded errors.
func Explain(folder string, err error) error {
	if shop.CodeOf(err) != shop.Internal {
		return err
	}
	var result int
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		result = failure.Code() & 0xff // the primary result code
	}
	_, ofFile := errors.AsType[*fs.PathError](err)
	switch {
	case result == sqlite3.SQLITE_BUSY:
		return busy().Because(err)
	case result == sqlite3.SQLITE_CORRUPT, result == sqlite3.SQLITE_NOTADB:
		return damaged(folder).Because(err)
	case result == sqlite3.SQLITE_FULL, diskIsFull(err):
		return shop.Fail(shop.DiskFull, "store.disk_full", nil).Because(err)
	case result == sqlite3.SQLITE_READONLY, result == sqlite3.SQLITE_CANTOPEN, result == sqlite3.SQLITE_IOERR, ofFile:
		return shop.Fail(shop.CannotWrite, "store.cannot_write", shop.Facts{"Folder": folder}).Because(err)
	}
	return err
}

func busy() *shop.Error { return shop.Fail(shop.Busy, "store.busy", nil) }

func damaged(folder string) *shop.Error {
	return shop.Fail(shop.DamagedDatabase, "store.damaged", shop.Facts{"Folder": folder})
}

func (db *DB) lost() *shop.Error {
	return shop.Fail(shop.DamagedDatabase, "store.lost", shop.Facts{"Folder": db.folder})
}

// explainWebhook is explain for the webhook's file. Damage to it must not pass for damage to her orders,
// or she would be led to restore them.
func (db *DB) explainWebhook(err error) error {
	err = db.explain(err)
	if shop.CodeOf(err) == shop.DamagedDatabase {
		return shop.Fail(shop.DamagedFile, "deliveries.damaged", shop.Facts{"File": db.files().Path(WebhookFile)}).Because(err)
	}
	return err
}
