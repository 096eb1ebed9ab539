package sheet

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/richardlehane/mscfb"
	"github.com/xuri/excelize/v2"

	"tanda/backend/shop"
)

// Excel encrypts a workbook that is only protected from changes with this password, and never asks for it.
const builtInPassword = "VelvetSweatshop"

const (
	miniSectorSize = 64
	chainLinkSize  = 4
)

// openCompound opens the container of Office's older formats, which also wraps an encrypted xlsx.
func openCompound(content Content, password string) (book *Book, err error) {
	defer func() {
		if recover() != nil { // both libraries trust the offsets that they read
			book, err = nil, errMalformed
		}
	}()
	sectors := &loopGuard{Content: content}
	container, err := mscfb.New(sectors)
	if err != nil {
		return nil, errMalformed
	}
	streams := map[string]*mscfb.File{}
	for _, entry := range container.File {
		if len(entry.Path) == 0 { // deeper ones belong to embedded documents
			streams[strings.ToLower(entry.Name)] = entry
		}
	}
	// A file saved for both Excel 97 and Excel 95 has both streams.
	switch workbook := cmp.Or(streams["workbook"], streams["book"]); {
	case streams["encryptedpackage"] != nil:
		return openEncrypted(content, password)
	case workbook == nil:
		return nil, unsupported(content)
	case workbook.Size > content.Size():
		return nil, errMalformed
	default:
		sectors.seen = make([]bool, content.Size()/miniSectorSize+1)
		records, err := readWhole(workbook, workbook.Size)
		if err != nil {
			return nil, err
		}
		return openXLS(records)
	}
}

// loopGuard fails when a sector is read twice, since mscfb follows a stream's chain of sectors round a loop.
type loopGuard struct {
	Content
	seen []bool // by mini sector; nil until a stream is read
}

func (g *loopGuard) ReadAt(p []byte, offset int64) (int, error) {
	n, err := g.Content.ReadAt(p, offset)
	if g.seen == nil || len(p) == chainLinkSize {
		return n, err
	}
	for at := offset; at < offset+int64(n); at += miniSectorSize {
		if g.seen[at/miniSectorSize] {
			return 0, errMalformed
		}
		g.seen[at/miniSectorSize] = true
	}
	return n, err
}

// readWhole reads in pieces, since the time that mscfb takes grows with the square of a read's size.
func readWhole(from io.Reader, size int64) ([]byte, error) {
	if size > maxHeldInMemory {
		return nil, tooMuchData()
	}
	data := make([]byte, size)
	for piece := range slices.Chunk(data, streamBufferSize) {
		if _, err := io.ReadFull(from, piece); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func openEncrypted(content Content, password string) (*Book, error) {
	sealed, err := readWhole(fromStart(content), content.Size())
	if err != nil {
		return nil, err
	}
	plain, err := excelize.Decrypt(sealed, &excelize.Options{Password: cmp.Or(password, builtInPassword)})
	switch {
	case err != nil:
		return nil, errMalformed
	case bytes.HasPrefix(plain, []byte(zipSignature)):
		return openZip(inMemory(plain))
	case password == "":
		return nil, shop.Fail(shop.PasswordNeeded, "sheet.password_missing", nil)
	default:
		return nil, shop.Fail(shop.PasswordNeeded, "sheet.password_wrong", nil)
	}
}
