package sheet

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"tanda/backend/shop"
)

const phoneRow = `<row><c><v>` + phone + `</v></c></row>`

func TestDamage(t *testing.T) {
	whole := bookOf(phoneRow + phoneRow).zipped()
	for name, data := range map[string][]byte{
		"half downloaded":   whole[:len(whole)/2],
		"bad checksum":      bytes.Replace(whole, []byte(phone), []byte("5500000045"), 1),
		"bad text checksum": bytes.Replace(bookOf("").with(stringsPart, "<sst><si><t>pan</t></si></sst>").zipped(), []byte("pan"), []byte("pin"), 1),
		"cut texts":         bookOf("").with(stringsPart, "<sst><si><t>pan</t></si>").zipped(),
		"cut styles":        bookOf("").with(stylesPart, "<styleSheet>").zipped(),
		"missing text":      bookOf(`<row><c t="s"><v>0</v></c></row>`).zipped(),
		"missing sheet":     bookOf("").replacing(linksPart, "sheet1", "sheet2").zipped(),
		"unclosed row":      bookOf(`<row>` + phoneRow).zipped(),
		"bad entity":        bookOf(`<row><c t="str"><v>&` + phone + `;</v></c></row>`).zipped(),
		"cut container":     []byte(compoundSignature),
	} {
		t.Run(name, func(t *testing.T) { wantFailure(t, data, Options{}, shop.DamagedFile, "sheet.damaged") })
	}
}

func TestWorksheetCutAnywhereIsDamaged(t *testing.T) {
	xml := bookOf(phoneRow + phoneRow).merging("A1:A2")[sheetPart]
	for length := range len(xml) {
		wantFailure(t, bookOf("").with(sheetPart, xml[:length]).zipped(), Options{}, shop.DamagedFile, "sheet.damaged")
	}
}

func TestUnsupportedFiles(t *testing.T) {
	for _, c := range []struct{ name, data, message string }{
		{"no bytes", "", "sheet.empty"},
		{"only blanks", "\uFEFF\r\n,,\r\n", "sheet.empty"},
		{"PDF", "%PDF-1.7\n" + phone, "sheet.pdf"},
		{"web page", "<html><table></table></html>", "sheet.web_page"},
		{"piece of a web page", "\uFEFF\r\n<meta charset=utf-8><table><tr><td>1,2</td></tr></table>", "sheet.web_page"},
		{"web page in UTF-16", "\xFF\xFE" + strings.Join(strings.Split("<table><tr><td>pan</td></tr></table>", ""), "\x00") + "\x00", "sheet.web_page"},
		{"Excel 2003 XML", `<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?><Workbook/>`, "sheet.xml"},
		{"JSON", `[{"total": 1, "phone": "` + phone + `"}]`, "sheet.other_format"},
		{"Drive shortcut", `{"doc_id": "1x", "resource_key": ""}`, "sheet.drive_shortcut"},
		{"picture", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01", "sheet.picture"},
		{"Numbers", string(files{"Index/Document.iwa": ""}.zipped()), "sheet.apple_numbers"},
		{"Word", string(files{"_rels/.rels": relationships("officeDocument", "word/document.xml")}.zipped()), "sheet.text_document"},
		{"xlsb", string(files{"_rels/.rels": relationships("officeDocument", "xl/workbook.bin")}.zipped()), "sheet.binary_workbook"},
		{"zipped CSV", string(files{"pedidos.csv": "a,b"}.zipped()), "sheet.packed"},
		{"noise", strings.Repeat("\x03\x91\x05z", 50), "sheet.unknown_format"},
	} {
		t.Run(c.name, func(t *testing.T) { wantFailure(t, []byte(c.data), Options{}, shop.UnsupportedFile, c.message) })
	}
}

func TestLimits(t *testing.T) {
	long, endless := strings.Repeat("x", maxCell+1), strings.Repeat("x", maxLookahead+maxCell)
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	must(w.CreateRaw(&zip.FileHeader{Name: sheetPart, UncompressedSize64: maxUnpacked + 1}))
	must(0, w.Close())

	for _, c := range []struct {
		name    string
		data    []byte
		message string
	}{
		{"text rows", bytes.Repeat([]byte("1\n"), maxRows+1), "sheet.too_many_rows"},
		{"text columns", bytes.Repeat([]byte("a,"), maxFilledColumns+1), "sheet.too_many_columns"},
		{"text cell", []byte("a,b\n1,\"x\n" + long + "\"\n"), "sheet.cell_too_long"},
		{"text line", []byte(endless), "sheet.cell_too_long"},
		{"unpacked", bomb.Bytes(), "sheet.too_much_data"},
		{"rows", bookOf(`<row r="5000001"><c><v>1</v></c></row>`).zipped(), "sheet.too_many_rows"},
		{"columns", bookOf("<row>" + strings.Repeat("<c><v>1</v></c>", maxFilledColumns+1) + "</row>").zipped(), "sheet.too_many_columns"},
		{"shared cell", bookOf("").with(stringsPart, "<sst><si><t>"+long+"</t></si></sst>").zipped(), "sheet.cell_too_long"},
		{"inline cell", bookOf("<row><c><is><t>" + endless + "</t></is></c></row>").zipped(), "sheet.cell_too_long"},
	} {
		t.Run(c.name, func(t *testing.T) { wantFailure(t, c.data, Options{}, shop.TooLarge, c.message) })
	}

	wantRows(t, []byte("a,b"+strings.Repeat(",", 2*maxWidth)+"\n1,"+long[1:]), Options{}, "1:a|b / 2:1|"+long[1:])
	wantRows(t, bookOf(`<row><c r="XFD1"><v>1</v></c></row>`).zipped(), Options{}, "1:"+strings.Repeat("|", maxWidth-1)+"1")
}

func FuzzOpen(f *testing.F) {
	f.Add(bookOf(phoneRow).zippedBy(zip.Deflate))
	f.Add(must(excelize.Encrypt(bookOf(phoneRow).zipped(), &excelize.Options{Password: "pan"})))
	f.Fuzz(wantSound)
}
