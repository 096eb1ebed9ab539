package store

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tanda/backend/shop"
)

// ExplainRead is for the failure of work that may have queried Reader. Only a failure of SQLite's changes.
func (db *DB) ExplainRead(err error) error {
	if _, ofDatabase := errors.AsType[*sqlite.Error](err); ofDatabase {
		return db.explain(err)
	}
	return err
}

// explain turns the failures of a disk or a database that the owner can act on into coded errors.
func (db *DB) explain(err error) error {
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
		return db.damaged().Because(err)
	case result == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return shop.Fail(shop.DiskFull, "store.disk_full", nil).Because(err)
	case result == sqlite3.SQLITE_READONLY, result == sqlite3.SQLITE_CANTOPEN, result == sqlite3.SQLITE_IOERR, ofFile:
		return shop.Fail(shop.CannotWrite, "store.cannot_write", shop.Facts{"Folder": db.folder}).Because(err)
	}
	return err
}

// failedToWrite tells a disk that took no more from one that could not be read.
func failedToWrite(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains([]int{
		sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE, sqlite3.SQLITE_IOERR_DELETE,
	}, failure.Code())
}

func busy() *shop.Error { return shop.Fail(shop.Busy, "store.busy", nil) }

func (db *DB) damaged() *shop.Error {
	return shop.Fail(shop.DamagedDatabase, "store.damaged", shop.Facts{"Folder": db.folder})
}

func (db *DB) lost() *shop.Error {
	return shop.Fail(shop.DamagedDatabase, "store.lost", shop.Facts{"Folder": db.folder})
}
