package sheet

import (
	"bytes"
	"io"
)

const (
	zipSignature      = "PK\x03\x04"
	compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
)

// Open knows a file's format by its content, which must stay readable while the book is in use.
// Its errors, and those of the book's rows, are shop errors that never quote a cell.
func Open(content Content, options Options) (*Book, error) {
	book, err := open(content, options)
	if err != nil {
		return nil, damaged(err)
	}
	var whole textBudget
	for i, tab := range book.Sheets {
		book.Sheets[i].Rows = whole.limit(tab.Rows)
		if tab.unmended != nil {
			book.Sheets[i].unmended = new(textBudget).limit(tab.unmended)
		}
	}
	return book, nil
}

func open(content Content, options Options) (*Book, error) {
	if content.Size() > maxUnpacked {
		return nil, tooMuchData()
	}
	head, err := io.ReadAll(io.NewSectionReader(content, 0, int64(len(compoundSignature))))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte(zipSignature)):
		return openZip(content)
	case bytes.HasPrefix(head, []byte(compoundSignature)):
		return openCompound(content, options.Password)
	case isBareXLS(head):
		return openBareXLS(content)
	default:
		return openText(content, options.Encoding)
	}
}

func openZip(content Content) (*Book, error) {
	parts, err := openArchive(content)
	if err != nil {
		return nil, err
	}
	switch {
	case parts.has("_rels/.rels"), parts.has(usualWorkbookPart):
		return openXLSX(parts)
	case parts.has(odsContentPart), parts.has(odsSealedPart):
		return openODS(content, parts)
	case parts.has("Index/Document.iwa"), parts.has("Index.zip"):
		return nil, otherFormat(".numbers")
	default:
		return nil, unsupported(content)
	}
}

// fromStart returns a reader with a position of its own, so that passes do not disturb each other.
func fromStart(content Content) Content { return io.NewSectionReader(content, 0, content.Size()) }

func inMemory(data []byte) Content {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}
