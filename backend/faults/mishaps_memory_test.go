//go:build linux && !race

// The race detector's own memory would not fit under the cap.

package faults

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"
	"slices"
	"strings"
	"testing"

	"tanda/backend/sample"
	"tanda/backend/shop"
)

// lastBlock ends a deflated stream.
var lastBlock = []byte{3, 0}

// swollen is the sample's workbook with one part replaced by so many mebibytes of filler between two texts.
// One mebibyte is compressed, and repeated. The part has no checksum, which a zip may leave out.
func (s *scene) swollen(part, opening, filler, closing string, mebibytes int) string {
	var sound, book bytes.Buffer
	s.must(sample.Bakery{Rows: 5}.WriteXLSX(&sound))
	parts, err := zip.NewReader(bytes.NewReader(sound.Bytes()), int64(sound.Len()))
	s.must(err)
	deflated := func(text string) []byte {
		var block bytes.Buffer
		w, _ := flate.NewWriter(&block, flate.DefaultCompression) // fails only for an unknown level
		_, _ = io.WriteString(w, text)
		s.must(w.Flush())
		return block.Bytes()
	}
	mebibyte := strings.Repeat(filler, 1<<20/len(filler))
	archive := zip.NewWriter(&book)
	for _, file := range parts.File {
		if file.Name != part {
			s.must(archive.Copy(file))
			continue
		}
		packed := slices.Concat(deflated(opening), bytes.Repeat(deflated(mebibyte), mebibytes), deflated(closing), lastBlock)
		w, err := archive.CreateRaw(&zip.FileHeader{
			Name: part, Method: zip.Deflate, CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(len(opening+closing) + mebibytes*len(mebibyte)),
		})
		s.must(err)
		_, err = w.Write(packed)
		s.must(err)
	}
	s.must(archive.Close())
	return s.file("pedidos.xlsx", book.Bytes())
}

func TestAWorkbookThatUnpacksPastTheLimitsIsRefusedUnderAMemoryCap(t *testing.T) {
	const worksheet, rows, end = "xl/worksheets/sheet1.xml", "<worksheet><sheetData>", "</sheetData></worksheet>"
	s := newScene(t)
	before := s.dump()
	for name, path := range map[string]string{
		"3 GiB of rows":       s.swollen(worksheet, rows, "<row><c><v>1</v></c></row>", end, 3<<10),
		"300 MiB in a cell":   s.swollen(worksheet, rows+`<row><c t="inlineStr"><is><t>`, "x", "</t></is></c></row>"+end, 300),
		"1 GiB of its texts":  s.swollen("xl/sharedStrings.xml", "<sst>", "<si><t>"+strings.Repeat("x", 1000)+"</t></si>", "</sst>", 1<<10),
		"1 GiB of long cells": s.swollen(worksheet, rows, `<row><c t="str"><v>`+strings.Repeat("x", 500_000)+"</v></c></row>", end, 1<<10),
		"1 GiB of styles":     s.swollen("xl/styles.xml", "<styleSheet><cellXfs>", "<xf/>", "</cellXfs></styleSheet>", 1<<10),
	} {
		if got := s.run(limits{MemoryBytes: 256 << 20}, "en", "import", path); got.Code != shop.TooLarge {
			t.Errorf("%s: %+v", name, got)
		}
	}
	s.wantSound()
	s.wantSame(s.dump(), before)
}
