package input

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// hashCells covers all that the importer can see of a book, and nothing of how it was packed or styled.
// Imports store the result, so a change here makes every connected sheet look changed.
func hashCells(ctx context.Context, book *sheet.Book) (string, error) {
	hash := sha256.New()
	for _, tab := range book.Sheets {
		if err := writeCells(ctx, hash, tab); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

func writeCells(ctx context.Context, hash io.Writer, tab sheet.Sheet) error {
	_, _ = fmt.Fprintf(hash, "tab %q %t %t\n", tab.Name, tab.Hidden, tab.Pivot)
	var line []byte
	for row, err := range tab.Rows {
		switch {
		case shop.CodeOf(err) == shop.TooLarge: // the importer says so, if it needs this tab
			_, _ = io.WriteString(hash, "too large\n")
			return nil
		case err != nil:
			return err
		case ctx.Err() != nil:
			return ctx.Err()
		}
		line = fmt.Appendf(line[:0], "row %d", row.Number)
		for _, cell := range row.Cells {
			text := cell.String()
			line = fmt.Appendf(line, " %d %t %d:%s", cell.Kind, cell.Merged, len(text), text)
		}
		_, _ = hash.Write(append(line, '\n'))
	}
	return nil
}
