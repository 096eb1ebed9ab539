package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/xuri/excelize/v2"

	"tanda/backend/privacy"
	"tanda/backend/sheet"
	"tanda/backend/shop"
)

func cellsCommand(c *console) *cobra.Command {
	var options sheet.Options
	cmd := &cobra.Command{
		Use:   "cells FILE",
		Short: "help.cells.short",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, size, err := openToRead(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			book, err := sheet.Open(io.NewSectionReader(file, 0, size), options)
			if err != nil {
				return err
			}
			return c.printCells(cmd.Context(), book)
		},
	}
	cmd.Flags().StringVar(&options.Password, "password", "", "help.import.password")
	cmd.Flags().StringVar(&options.Encoding, "encoding", "", "help.import.encoding")
	return cmd
}

// openToRead fails in the words of an import.
func openToRead(path string) (_ *os.File, size int64, _ error) {
	facts := shop.Facts{"File": privacy.Redact(filepath.Base(path))}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, 0, shop.Fail(shop.FileMissing, "import.file_missing", facts)
	}
	if err == nil && info.Mode().IsRegular() {
		if file, err := os.Open(path); err == nil {
			return file, info.Size(), nil
		}
	}
	return nil, 0, shop.Fail(shop.FileMissing, "import.file_unreadable", facts)
}

// printCells streams in either form. The buffer keeps a failed write's error until it is flushed.
func (c *console) printCells(ctx context.Context, book *sheet.Book) error {
	out := bufio.NewWriter(c.stdout)
	lines := jsonLines(out)
	if !c.json {
		err := eachCell(ctx, book, func(cell seenCell) error { return lines.Encode(cell) })
		return errors.Join(err, out.Flush())
	}
	// A failure must be the only object, so the book is read through before anything is printed.
	if err := eachCell(ctx, book, func(seenCell) error { return nil }); err != nil {
		return err
	}
	_, _ = out.WriteString(`{"cells":[`)
	separator := ""
	err := eachCell(ctx, book, func(cell seenCell) error {
		_, _ = out.WriteString(separator)
		separator = ","
		return lines.Encode(cell)
	})
	_, _ = out.WriteString("]}\n")
	return errors.Join(err, out.Flush())
}

type seenCell struct {
	Sheet string `json:"sheet"`
	Ref   string `json:"ref"`
	Type  string `json:"type"`
	Value any    `json:"value"`
}

// eachCell visits the cells that hold a value of their own.
func eachCell(ctx context.Context, book *sheet.Book, visit func(seenCell) error) error {
	for _, tab := range book.Sheets {
		for row, err := range tab.Rows {
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			for column, cell := range row.Cells {
				if cell.Kind == sheet.Empty || cell.Merged {
					continue
				}
				letters, _ := excelize.ColumnNumberToName(column + 1) // no row is wider than a spreadsheet
				kind, value := typedValue(cell)
				if err := visit(seenCell{tab.Name, letters + strconv.Itoa(row.Number), kind.String(), value}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func typedValue(cell sheet.Cell) (sheet.Kind, any) {
	switch cell.Kind {
	case sheet.Number:
		return cell.Kind, cell.Number
	case sheet.Bool:
		return cell.Kind, cell.Number != 0
	case sheet.Date, sheet.Clock:
		return sheet.Date, strings.Replace(cell.String(), " ", "T", 1)
	default:
		return cell.Kind, cell.Text
	}
}
