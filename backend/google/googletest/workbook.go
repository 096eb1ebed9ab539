package googletest

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"
)

// Workbook returns an xlsx file with one tab of these rows.
func Workbook(t testing.TB, rows [][]any) []byte {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", "A"+strconv.Itoa(i+1), &row); err != nil {
			t.Fatal(err)
		}
	}
	content, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return content.Bytes()
}

// stamped gives the same cells other bytes, as each of Google's exports does. The stamp is the zip file's comment,
// whose length is in the last two bytes of a file that has none.
func stamped(xlsx []byte, stamp int) []byte {
	bare, uncommented := bytes.CutSuffix(xlsx, []byte{0, 0})
	if !uncommented {
		return xlsx
	}
	comment := strconv.Itoa(stamp)
	return append(binary.LittleEndian.AppendUint16(bytes.Clone(bare), uint16(len(comment))), comment...)
}
