package faults

import (
	"path/filepath"
	"sync/atomic"
	"testing"
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// This file puts a disk that can fail under SQLite, as SQLite's own tests do: a VFS that wraps the system's.
// It speaks to C that was translated to Go, where every pointer is a uintptr.

var (
	diskFault atomic.Pointer[fault]
	systemVFS uintptr
)

// wrappedFile lies behind the system's record of each open file. SQLite is pointed at its first field.
type wrappedFile struct {
	ours, system sqlite3.Tsqlite3_io_methods
	name         uintptr
}

// mountDisk makes it the disk of every database opened until the test ends.
func mountDisk(t *testing.T) {
	tls := libc.NewTLS()
	systemVFS = sqlite3.Xsqlite3_vfs_find(tls, 0)
	address := libc.Xmalloc(tls, libc.Tsize_t(unsafe.Sizeof(sqlite3.Tsqlite3_vfs{})))
	vfs := at[sqlite3.Tsqlite3_vfs](address)
	*vfs = *at[sqlite3.Tsqlite3_vfs](systemVFS)
	vfs.FszOsFile += int32(unsafe.Sizeof(wrappedFile{}))
	vfs.FxOpen, vfs.FxDelete = toC(openFile), toC(deleteFile)
	sqlite3.Xsqlite3_vfs_register(tls, address, 1)
	t.Cleanup(func() {
		sqlite3.Xsqlite3_vfs_unregister(tls, address)
		sqlite3.Xsqlite3_vfs_register(tls, systemVFS, 1)
		libc.Xfree(tls, address)
		tls.Close()
	})
}

func at[T any](address uintptr) *T { return *(**T)(unsafe.Pointer(&address)) }

// toC takes a declared function, never a closure.
func toC[F any](f F) uintptr { return *(*uintptr)(unsafe.Pointer(&f)) }

// fromC gives a function of C the type of the one that wraps it.
func fromC[F any](f uintptr) F { return *(*F)(unsafe.Pointer(&f)) }

func wrapped(file uintptr) *wrappedFile {
	return at[wrappedFile](at[sqlite3.Tsqlite3_file](file).FpMethods)
}

func diskFails(operation string, name uintptr) bool {
	f := diskFault.Load()
	return f != nil && f.strikes(operation+" "+filepath.Base(libc.GoString(name)))
}

func openFile(tls *libc.TLS, _, name, file uintptr, flags int32, outFlags uintptr) int32 {
	methods, system := &at[sqlite3.Tsqlite3_file](file).FpMethods, at[sqlite3.Tsqlite3_vfs](systemVFS)
	if diskFails("open", name) {
		*methods = 0
		return sqlite3.SQLITE_CANTOPEN
	}
	open := fromC[func(*libc.TLS, uintptr, uintptr, uintptr, int32, uintptr) int32](system.FxOpen)
	if result := open(tls, systemVFS, name, file, flags, outFlags); result != sqlite3.SQLITE_OK {
		return result
	}
	its := *at[sqlite3.Tsqlite3_io_methods](*methods)
	*methods = file + uintptr(system.FszOsFile)
	w := wrapped(file)
	*w = wrappedFile{ours: its, system: its, name: name}
	w.ours.FxRead, w.ours.FxWrite, w.ours.FxTruncate = toC(readFile), toC(writeFile), toC(truncateFile)
	w.ours.FxSync, w.ours.FxShmLock = toC(syncFile), toC(lockJournal)
	return sqlite3.SQLITE_OK
}

func deleteFile(tls *libc.TLS, _, name uintptr, _ int32) int32 {
	if diskFails("delete", name) {
		return sqlite3.SQLITE_IOERR_DELETE
	}
	return fromC[func(*libc.TLS, uintptr, uintptr, int32) int32](at[sqlite3.Tsqlite3_vfs](systemVFS).FxDelete)(tls, systemVFS, name, 0)
}

type transfer = func(tls *libc.TLS, file, buffer uintptr, size int32, offset int64) int32

func readFile(tls *libc.TLS, file, buffer uintptr, size int32, offset int64) int32 {
	if diskFails("read", wrapped(file).name) {
		return sqlite3.SQLITE_IOERR_READ
	}
	return fromC[transfer](wrapped(file).system.FxRead)(tls, file, buffer, size, offset)
}

// writeFile fails half way, as a disk does that fills up.
func writeFile(tls *libc.TLS, file, buffer uintptr, size int32, offset int64) int32 {
	write := fromC[transfer](wrapped(file).system.FxWrite)
	if diskFails("write", wrapped(file).name) {
		write(tls, file, buffer, size/2, offset)
		return sqlite3.SQLITE_FULL
	}
	return write(tls, file, buffer, size, offset)
}

func truncateFile(tls *libc.TLS, file uintptr, size int64) int32 {
	if diskFails("truncate", wrapped(file).name) {
		return sqlite3.SQLITE_IOERR_TRUNCATE
	}
	return fromC[func(*libc.TLS, uintptr, int64) int32](wrapped(file).system.FxTruncate)(tls, file, size)
}

// syncFile waits for nothing, since no test cuts the power. What was written before a failure stays
// written, so a commit that was reported as failed may yet turn up.
func syncFile(_ *libc.TLS, file uintptr, _ int32) int32 {
	if diskFails("sync", wrapped(file).name) {
		return sqlite3.SQLITE_IOERR_FSYNC
	}
	return sqlite3.SQLITE_OK
}

// lockJournal lets each query and transaction fail at its start, even one whose pages are all in memory.
func lockJournal(tls *libc.TLS, file uintptr, slot, slots, flags int32) int32 {
	if flags == sqlite3.SQLITE_SHM_LOCK|sqlite3.SQLITE_SHM_SHARED && diskFails("lock", wrapped(file).name) {
		return sqlite3.SQLITE_IOERR_SHMLOCK
	}
	return fromC[func(*libc.TLS, uintptr, int32, int32, int32) int32](wrapped(file).system.FxShmLock)(tls, file, slot, slots, flags)
}
