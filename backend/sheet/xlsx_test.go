package sheet

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
)

//tanda:race
func TestWorksheet(t *testing.T) {
	for _, c := range []struct {
		name string
		book files
		want string
	}{
		{"gaps", bookOf(`<row r="2"><c r="B2"><v>1</v></c><c r="D2" s="1"/></row><row r="3"/><row r="9"><c r="A9"><v>2</v></c></row>`), "2:|1 / 9:2"},
		{"no references", bookOf(`<row><c/><c><v>1</v></c></row><row/><row><c r="B3"><v>2</v></c><c><v>3</v></c></row>`), "1:|1 / 3:|2|3"},
		{"numbers", bookOf(`<row><c><v>5.500000044E9</v></c><c><v>0.30000000000000004</v></c><c><v>2000003456789012</v></c><c><v>9999999999999999</v></c></row>`),
			"1:5500000044|0.3|2000003456789012|9999999999999999"},
		{"formulas", bookOf(`<row><c><f>1+1</f><v>2</v></c><c t="str"><f>A</f><v>a&amp;b</v></c><c t="e"><v>#N/A</v></c><c t="b"><v>1</v></c><c><f>B</f><v/></c></row>`),
			"1:2|a&b|#N/A|TRUE"},
		{"inline text", bookOf(`<row><c t="inlineStr"><is><r><rPr><b/></rPr><t>a </t></r><r><t><![CDATA[<b>]]>&#241;</t></r><rPh><t>x</t></rPh></is></c></row>`), "1:a <b>ñ"},
		{"shared text", bookOf(`<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>`).
			with(stringsPart, "<sst><si/><si><t> </t></si><si><t>a_x000D_\nb_x005F_x0041__xD83E__xDD50_</t></si></sst>"), "1:||a\nb_x0041_🥐"},
		{"prefixes and indentation", bookOf("").with(sheetPart, "\uFEFF<x:worksheet xmlns:x='x'>\n<x:sheetData><!-- c -->\n<x:row\nr = '4'> <x:c s='1' > <x:v> 46000 </x:v> </x:c></x:row></x:sheetData></x:worksheet>"),
			"4:2025-12-09"},
		{"strict dates", bookOf(`<row><c t="d"><v>2026-03-13</v></c><c t="d"><v>2026-03-13T23:30:00.6-06:00</v></c><c t="d"><v>08:15:00</v></c></row>`),
			"1:2026-03-13|2026-03-13 23:30:01|08:15:00"},
		{"1904", bookOf(`<row><c s="1"><v>42735.5</v></c></row>`).replacing(usualWorkbookPart, "<sheets>", `<workbookPr date1904="1"/><sheets>`), "1:2021-01-01 12:00:00"},
		{"merges", bookOf(`<row><c><v>1</v></c><c/><c><v>2</v></c></row><row><c/><c/><c><v>3</v></c></row><row><c/></row><row><c r="C4"><v>4</v></c></row><row><c r="C5"><v>5</v></c></row>`).
			merging("C5:D5", "A1:B4"), "1:1||2 / 2:1^||3 / 4:1^||4 / 5:||5"},
	} {
		t.Run(c.name, func(t *testing.T) { wantRows(t, c.book.zipped(), Options{}, c.want) })
	}
}

func TestNumberFormats(t *testing.T) {
	for _, c := range []struct {
		code   string
		number float64
		want   string
	}{
		{"General", 228.5, "number 228.5"},
		{"0", 228.5, "number 228.5"},
		{`"$"#,##0.00;[Red]\-"$"#,##0.00`, 46000, "number 46000"},
		{`_-[$$-80A]* #,##0.00_-`, 46000, "number 46000"},
		{`#,##0.00\ [$MXN]`, 46000, "number 46000"},
		{`0 "días"`, 3, "number 3"},
		{`0.00\ \d`, 3, "number 3"},
		{"0.00E+00", 3, "number 3"},
		{"00.00", 3, "number 3"},
		{"@", 3, "number 3"},
		{"dd/mm/yyyy", 46000, "date 2025-12-09"},
		{"DD/MM/YY HH:MM", 46000.99999999, "date 2025-12-10"},
		{`[$-80A]d" de "mmmm" de "yyyy;@`, 46000, "date 2025-12-09"},
		{`[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, 46000, "date 2025-12-09"},
		{`[$-x-sysdate]dddd\,\ mmmm\ dd\,\ yyyy`, 46000, "date 2025-12-09"},
		{"mmmm", 46000, "date 2025-12-09"},
		{"dd/mm/yyyy", 5500000044, "number 5500000044"},
		{"dd/mm/yyyy", -1, "number -1"},
		{"h:mm AM/PM", 0.75, "clock 18:00:00"},
		{"mm:ss.0", 0.001, "clock 00:01:26"},
		{"[h]:mm", 1.5, "clock 36:00:00"},
		{"00000", 123, "text 00123"},
		{"00", 123, "text 123"},
		{`"P-"000\-00`, 123, "text P-001-23"},
		{"00000", 1.5, "number 1.5"},
	} {
		cell := parseNumberFormat(c.code).cell(c.number, false)
		if got := fmt.Sprint(cell.Kind, " ", cell); got != c.want {
			t.Errorf("%v as %s: got %s, want %s", c.number, c.code, got, c.want)
		}
	}
}

func TestSheetsOfABook(t *testing.T) {
	data := bookOf("").
		replacing(usualWorkbookPart, "<sheet ", `<sheet name="Gráfica" r:id="chartsheet"/><sheet state="veryHidden" `).
		with(linksPart, relationships("chartsheet", "chartsheets/sheet1.xml", "worksheet", `Worksheets\Sheet1.xml`)).
		with("xl/worksheets/_rels/sheet1.xml.rels", relationships("pivotTable", "../pivotTables/pivotTable1.xml")).zipped()
	sheets := must(Open(inMemory(data), Options{})).Sheets
	if len(sheets) != 1 || sheets[0].Name != "Pedidos" || !sheets[0].Hidden || !sheets[0].Pivot {
		t.Errorf("got %+v", sheets)
	}
}

func TestMergesAcrossBuffers(t *testing.T) {
	const xml = `<t>a mergeCell ref="A1:A9" > b</t><x:mergeCells count="2"><x:mergeCell ref="B7:B8"/><mergeCell ref='C2:D3'></mergeCell></x:mergeCells>`
	got := must(scanMerges(iotest.OneByteReader(strings.NewReader(xml))))
	if fmt.Sprint(got) != "[{2 2 3} {1 7 8}]" {
		t.Errorf("got %v", got)
	}
}

func FuzzWorksheet(f *testing.F) {
	book := bookOf(`<row r="1"><c r="A1" s="1"><v>4.5</v></c><c t="s"><v>0</v></c></row><row><c t="d"><v>2026-01-02</v></c><c><is><t><![CDATA[a]]></t></is></c></row>`).merging("B1:B2")
	f.Add(book[sheetPart], `<sst><!-- c --><si><r><t>a_x000D_&amp;&#10;</t></r></si></sst>`)
	f.Fuzz(func(t *testing.T, worksheet, texts string) {
		wantSound(t, bookOf("").with(sheetPart, worksheet).with(stringsPart, texts).zipped())
	})
}

func FuzzShortDecimal(f *testing.F) {
	for _, seed := range []string{"228.5", "0.1", ".", "1.2.3", "9999999.9999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, err := strconv.ParseFloat(text, 64)
		if got, ok := shortDecimal([]byte(text)); ok && (err != nil || got != want) {
			t.Errorf("got %v, want %v, %v", got, want, err)
		}
	})
}

func FuzzNumberFormat(f *testing.F) {
	f.Add(`[$-80A]d" de "mmmm;[Red]@`, 46000.5)
	f.Add(`"P-"000\-00`, 123.0)
	f.Fuzz(func(t *testing.T, code string, number float64) {
		if cell := parseNumberFormat(code).cell(number, false); cell.String() == "" {
			t.Errorf("%v was lost", number)
		}
	})
}
