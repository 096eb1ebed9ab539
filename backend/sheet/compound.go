package sheet

import (
	"bytes"
	"cmp"
	"io"

	"github.com/richardlehane/mscfb"
	"github.com/xuri/excelize/v2"

	"tanda/backend/shop"
)

// Excel encrypts a workbook that is only protected from changes with this password, and never asks for it.
const builtInPassword = "VelvetSweatshop"

// openCompound opens the container of Office's older formats, which also wraps an encrypted xlsx.
func openCompound(content Content, password string) (book *Book, err error) {
	defer func() {
		if recover() != nil { // both libraries trust the offsets that they read
			book, err = nil, errMalformed
		}
	}()
	container, err := mscfb.New(content)
	if err != nil {
		return nil, errMalformed
	}
	for _, entry := range container.File {
		switch entry.Name {
		case "EncryptedPackage":
			return openEncrypted(content, password)
		case "Workbook", "Book":
			return nil, otherFormat(".xls")
		}
	}
	return nil, unsupported(content)
}

func openEncrypted(content Content, password string) (*Book, error) {
	if content.Size() > maxHeldInMemory {
		return nil, tooMuchData()
	}
	sealed := make([]byte, content.Size())
	if _, err := io.ReadFull(fromStart(content), sealed); err != nil {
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
