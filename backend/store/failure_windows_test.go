package store_test

import (
	"io/fs"
	"syscall"
	"testing"

	"golang.org/x/sys/windows"

	"tanda/backend/shop"
	"tanda/backend/store"
)

func TestAFullDiskIsKnownByTheNumbersOfWindows(t *testing.T) {
	for number, want := range map[syscall.Errno]shop.Code{
		windows.ERROR_DISK_FULL:        shop.DiskFull,
		windows.ERROR_HANDLE_DISK_FULL: shop.DiskFull,
		windows.ERROR_ACCESS_DENIED:    shop.CannotWrite,
	} {
		err := store.Explain(`C:\Tanda`, &fs.PathError{Op: "write", Path: store.KeyFile, Err: number})
		if shop.CodeOf(err) != want {
			t.Errorf("%v: got %s, want %s", number, shop.CodeOf(err), want)
		}
	}
}
