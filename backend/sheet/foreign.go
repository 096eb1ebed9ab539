package sheet

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"tanda/backend/shop"
)

// documentTypes are made of text, but not of delimited rows.
var documentTypes = []string{"application/pdf", "text/html", "text/xml", "text/rtf", "application/json", "application/x-ndjson"}

// markupStart is how the web pages begin that tills call .xls, which are often mere fragments.
var markupStart = regexp.MustCompile(`^\s*(?i:<(?:meta|link|table|style|center|workbook)[\s>]|MIME-Version:)`)

// chatMessage starts a message of an exported or pasted chat: its moment, in brackets or before a dash, and then words.
var chatMessage = regexp.MustCompile(`^\x{200E}?(?:\[(?:` + chatDay + `,? ` + chatTime + `|` + chatTime + `, ` + chatDay + `)\]|` +
	chatDay + `,? ` + chatTime + ` -) [^\d\s]`)

const (
	chatDay  = `\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}`
	chatTime = `\d{1,2}[:.]\d\d(?::\d\d)?(?:\p{Zs}?[apAP]\.?\p{Zs}?[mM]\.?)?`
)

// isChat looks only at the first line, since a cell of a table may hold a pasted chat.
func isChat(sample []byte) bool {
	sample = bytes.TrimSpace(sample)
	return chatMessage.Match(sample[:lineLength(sample)])
}

// refuseDocument fails if the start of a text, as UTF-8, is that of a document and not of rows.
func refuseDocument(sample []byte) error {
	for format := mimetype.Detect(sample); format != nil; format = format.Parent() {
		if format.Is("application/json") && bytes.Contains(sample, []byte(`"doc_id"`)) {
			return otherFormat(".gsheet")
		}
		if slices.ContainsFunc(documentTypes, format.Is) {
			return otherFormat(format.Extension())
		}
	}
	if isChat(sample) {
		return shop.Fail(shop.UnsupportedFile, "sheet.chat", nil)
	}
	if markupStart.Match(sample) {
		return otherFormat(".html")
	}
	return nil
}

// unsupported refuses a file, by the name of its format if it has one.
func unsupported(content Content) error {
	format, err := mimetype.DetectReader(fromStart(content))
	switch {
	case err != nil:
		return err
	case format.Extension() == "", format.Is("text/plain"):
		return unknownFormat()
	case strings.HasPrefix(format.String(), "image/"):
		return shop.Fail(shop.UnsupportedFile, "sheet.picture", nil)
	default:
		return otherFormat(format.Extension())
	}
}

// otherFormat refuses a format, given as its usual extension, with the next step that suits it.
func otherFormat(extension string) error {
	facts := shop.Facts{"Format": extension}
	switch extension {
	case ".numbers":
		return shop.Fail(shop.UnsupportedFile, "sheet.apple_numbers", nil)
	case ".gsheet":
		return shop.Fail(shop.UnsupportedFile, "sheet.drive_shortcut", nil)
	case ".pdf":
		return shop.Fail(shop.UnsupportedFile, "sheet.pdf", nil)
	case ".docx", ".doc", ".odt", ".rtf":
		return shop.Fail(shop.UnsupportedFile, "sheet.text_document", facts)
	case ".xlsb":
		return shop.Fail(shop.UnsupportedFile, "sheet.binary_workbook", nil)
	case ".html":
		return shop.Fail(shop.UnsupportedFile, "sheet.web_page", nil)
	case ".xml":
		return shop.Fail(shop.UnsupportedFile, "sheet.xml", nil)
	case ".zip", ".rar", ".7z", ".gz":
		return shop.Fail(shop.UnsupportedFile, "sheet.packed", facts)
	default:
		return shop.Fail(shop.UnsupportedFile, "sheet.other_format", facts)
	}
}
