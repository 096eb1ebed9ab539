//go:build !windows

package store

import (
	"errors"
	"syscall"
)

func diskIsFull(err error) bool { return errors.Is(err, syscall.ENOSPC) }
