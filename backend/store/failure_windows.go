package store

import (
	"errors"

	"golang.org/x/sys/windows"
)

// Windows has numbers of its own for a full disk, and Go does not match them with ENOSPC.
func diskIsFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL)
}
