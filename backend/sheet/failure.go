package sheet

import (
	"errors"

	"tanda/backend/shop"
)

const (
	maxRows          = 5_000_000
	maxUnpacked      = 2 << 30
	maxFilledColumns = 2_000
	maxCell          = 1 << 20

	// These bound memory where the limits above do not.
	maxWidth         = 16_384    // a spreadsheet's last column, XFD
	maxLookahead     = 16 << 20  // one record of text, or one token of XML
	maxIndexPart     = 64 << 20  // a part that is decoded whole, such as the styles
	maxHeldInMemory  = 512 << 20 // the shared strings, or a workbook to decrypt
	maxRowText       = 16 << 20  // in the cells of one row
	maxBookText      = 64 << 20  // see textBudget
	streamBufferSize = 64 << 10
)

// errMalformed stands in for a parser's own error, which may quote a cell.
var errMalformed = errors.New("malformed content")

// damaged blames the file, unless the cause is already a failure with a message.
func damaged(cause error) error {
	if shop.CodeOf(cause) != shop.Internal {
		return cause
	}
	return shop.Fail(shop.DamagedFile, "sheet.damaged", nil).Because(cause)
}

func emptyFile() error { return shop.Fail(shop.UnsupportedFile, "sheet.empty", nil) }

func unknownFormat() error { return shop.Fail(shop.UnsupportedFile, "sheet.unknown_format", nil) }

func tooManyRows() error {
	return shop.Fail(shop.TooLarge, "sheet.too_many_rows", shop.Facts{"Limit": maxRows})
}

func tooManyColumns() error {
	return shop.Fail(shop.TooLarge, "sheet.too_many_columns", shop.Facts{"Limit": maxFilledColumns})
}

func tooMuchData() error { return shop.Fail(shop.TooLarge, "sheet.too_much_data", nil) }

func tooMuchText() error { return shop.Fail(shop.TooLarge, "sheet.too_much_text", nil) }

// cellTooLong names the row, unless it is 0.
func cellTooLong(row int) error {
	return shop.Fail(shop.TooLarge, "sheet.cell_too_long", shop.Facts{"Row": row})
}
