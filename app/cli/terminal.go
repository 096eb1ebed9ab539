package cli

import (
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// terminal is standard output where a person reads it. Exports and JSON are shown there as printable too.
type terminal struct{ io.Writer }

func newTerminal(screen io.Writer) terminal {
	return terminal{transform.NewWriter(screen, runes.Map(printableRune))}
}

// printable replaces the control characters of a cell or a name, which a terminal would obey.
func printable(text string) string { return strings.Map(printableRune, text) }

func printableRune(r rune) rune {
	switch {
	case r == '\n', r == '\t', !unicode.IsControl(r):
		return r
	case r == '\r': // ends every line of a CSV
		return ' '
	}
	return unicode.ReplacementChar
}

func isTerminal(stream any) bool {
	switch stream := stream.(type) {
	case terminal:
		return true
	case *os.File:
		return term.IsTerminal(int(stream.Fd()))
	}
	return false
}
