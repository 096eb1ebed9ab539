package outfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// writeUnnamed gives a file its name only when it is whole, so that a kill leaves no part of it.
// Where that cannot be done, as on most USB sticks, it returns errNeedsName before it asks for any content.
func writeUnnamed(path string, content func(io.Writer) error) error {
	file, err := os.OpenFile(filepath.Dir(path), os.O_WRONLY|unix.O_TMPFILE, 0o600)
	if err != nil {
		return errNeedsName
	}
	defer file.Close()
	handle := fmt.Sprintf("/proc/self/fd/%d", file.Fd())
	if _, err := os.Stat(handle); err != nil {
		return errNeedsName
	}
	if err := errors.Join(fill(file, content), file.Sync()); err != nil {
		return err
	}
	if err := unix.Linkat(unix.AT_FDCWD, handle, unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
		return &os.LinkError{Op: "link", Old: handle, New: path, Err: err}
	}
	return nil
}
