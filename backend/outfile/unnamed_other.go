//go:build !linux

package outfile

import "io"

// writeUnnamed needs O_TMPFILE, which only Linux has.
func writeUnnamed(string, func(io.Writer) error) error { return errNeedsName }
