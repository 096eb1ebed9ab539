package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tanda/backend/shop"
)

// odsOf is a file with this in its body, and a style "off" that hides a sheet.
func odsOf(body string) files {
	return files{odsContentPart: "\uFEFF" + `<?xml version="1.0"?>
<!-- a > b --><office:document-content><office:automatic-styles>
  <style:style style:name="on" style:family="table"><style:table-properties table:display="true"/></style:style>
  <style:style style:name="off" style:family="table"><style:table-properties table:display="false" /></style:style>
</office:automatic-styles><office:body><office:spreadsheet>` + body + `</office:spreadsheet></office:body></office:document-content>`}
}

func odsSheet(rows ...string) files {
	return odsOf(tag("table:table", `table:name="Pedidos"`, rows...))
}

func tag(name, attributes string, children ...string) string {
	return "<" + name + " " + attributes + ">" + strings.Join(children, "") + "</" + name + ">"
}

func tableRow(repeats int, cells ...string) string {
	return tag("table:table-row", fmt.Sprintf(`table:number-rows-repeated="%d"`, repeats), cells...)
}

func tableCell(attributes, shown string) string {
	return tag("table:table-cell", attributes, "<text:p>", shown, "</text:p>")
}

func across(repeats int) string { return fmt.Sprintf(`table:number-columns-repeated="%d"`, repeats) }

func TestODSValues(t *testing.T) {
	for _, c := range []struct{ attributes, shown, want string }{
		{`o:value-type="float" o:value="-1.5E3"`, "-1,500", "number -1500"},
		{`o:value-type="float" o:value="0.5"`, "0.50", "number 0.5"},
		{`o:value-type="float" o:value="42"`, "00042", "text 00042"},
		{`o:value-type="float" o:value="20000123456789012"`, "2E+16", "text 20000123456789012"},
		{`o:value-type="currency" o:currency="MXN" o:value="228.5"`, "$228.50", "number 228.5"},
		{`o:value-type="percentage" o:value="0.16"`, "16%", "number 0.16"},
		{`t:formula="of:=[.A1]&gt;2" o:value-type="boolean" o:boolean-value="true"`, "VERDADERO", "bool TRUE"},
		{`o:value-type="date" o:date-value="2026-03-04"`, "4/3/26", "date 2026-03-04"},
		{`o:value-type="date" o:date-value="2026-03-04T10:29:59.999"`, "", "date 2026-03-04 10:30:00"},
		{`o:value-type="date" o:date-value="1899-12-30T10:30:00"`, "", "clock 10:30:00"},
		{`o:value-type="date" o:date-value="ayer"`, "ayer", "text ayer"},
		{`o:value-type="time" o:time-value="PT10H05M09.6S"`, "", "clock 10:05:10"},
		{`o:value-type="time" o:time-value="P1DT12H"`, "", "clock 36:00:00"},
		{`o:value-type="time" o:time-value="-PT12H00M00S"`, "", "number -0.5"},
		{`o:value-type="string" o:string-value="" calcext:value-type="error"`, "#DIV/0!", "error #DIV/0!"},
		{`o:value-type="string" o:string-value="a&#10;b &amp; c"`, "a", "text a\nb & c"},
		{"", `a<text:s/>b<text:s text:c="2"/>c<text:tab/>d<text:line-break/>e</text:p><text:p/><text:p>f`, "text a b  c\td\ne\n\nf"},
		{"", `<text:span>pi<text:a>ñ</text:a></text:span>a &lt;<![CDATA[&]]>`, "text piña <&"},
		{"", `a<office:annotation><dc:date>1</dc:date></office:annotation><draw:rect><text:p>x</text:p></draw:rect>b`, "text ab"},
		{"", `a</text:p><office:annotation><text:p>x</text:p></office:annotation><text:p>b`, "text a\nb"},
		{`t:formula="of:=1+1"`, "", ""},
	} {
		got := ""
		data := odsSheet(tableRow(1, tableCell(c.attributes, c.shown))).zipped()
		for row, err := range must(Open(inMemory(data), Options{})).Sheets[0].Rows {
			got = fmt.Sprint(must(row, err).Cells[0].Kind, " ", row.Cells[0])
		}
		if got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.attributes, c.shown, got, c.want)
		}
	}
}

func TestODSLayout(t *testing.T) {
	a, b, covered, blanks := tableCell("", "a"), tableCell("", "b"), "<table:covered-table-cell/>", tableCell(across(1e9), "")
	for _, c := range []struct{ name, rows, want string }{
		{"repeats", tableRow(2, tableCell(across(2), ""), tableCell(across(2), "a")), "1:||a|a / 2:||a|a"},
		{"endless blanks", tableRow(1e6, blanks) + tableRow(1, a, blanks) + tableRow(2e9, blanks), "1000001:a"},
		{"groups", tag("table:table-header-rows", "", tableRow(1, a)) +
			tag("table:table-row-group", "", tag("table:table-row-group", "", tableRow(1, b)), tableRow(1, a)) + tableRow(1, b), "1:a / 2:b / 3:a / 4:b"},
		{"shapes", tag("table:shapes", "", tag("table:table", "", tableRow(1, b))) + tableRow(1, a), "1:a"},
		{"merged across", tableRow(1, tableCell(`table:number-columns-spanned="2"`, "a"), covered, b), "1:a||b"},
		{"merged down", tableRow(1, tableCell(`table:number-rows-spanned="3"`, "a"), b) + tableRow(1, covered) + tableRow(2, covered, b), "1:a|b / 3:a^|b / 4:|b"},
	} {
		t.Run(c.name, func(t *testing.T) { wantRows(t, odsSheet(c.rows).zipped(), Options{}, c.want) })
	}
}

func TestODSSheetsAreReadInAnyOrderAndAgain(t *testing.T) {
	book := must(Open(inMemory(odsOf(
		tag("table:table", `table:name="P &amp; Q" table:style-name="on"`, tableRow(3, tableCell("", "a&amp;<text:s/>")))+"\n"+
			tag("table:table", `table:name="Vieja" table:style-name="off"`, tableRow(2, tableCell("", "b")))+
			`<table:table table:name="L'a. 2"/><table:data-pilot-tables>`+
			`<table:data-pilot-table table:target-range-address="'L''a. 2'.A1:'L''a. 2'.B4"/></table:data-pilot-tables>`,
	).zippedBy(zip.Deflate)), Options{}))
	for range 2 {
		var got []string
		for _, sheet := range slices.Backward(book.Sheets) {
			for row, err := range sheet.Rows {
				must(row, err)
				break
			}
			got = append(got, fmt.Sprint(sheet.Name, " ", sheet.Hidden, sheet.Pivot, countRows(t, &Book{Sheets: []Sheet{sheet}})))
		}
		if want := []string{"L'a. 2 false true 0", "Vieja true false 2", "P & Q false false 3"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestODSFailures(t *testing.T) {
	one := tableCell("", phone)
	for _, c := range []struct {
		name    string
		file    files
		code    shop.Code
		message string
	}{
		{"rows", odsSheet(tableRow(maxRows+1, one)), shop.TooLarge, "sheet.too_many_rows"},
		{"far row", odsSheet(tableRow(2e9), tableRow(1, one)), shop.TooLarge, "sheet.too_many_rows"},
		{"columns", odsSheet(tableRow(1, tableCell(across(2e9), "a"))), shop.TooLarge, "sheet.too_many_columns"},
		{"rows by columns", odsSheet(tableRow(1e6, tableCell(across(1000), "a"))), shop.TooLarge, "sheet.too_much_data"},
		{"spaces", odsSheet(tableRow(1, tableCell("", `a<text:s text:c="99999999999"/>`))), shop.TooLarge, "sheet.cell_too_long"},
		{"bad count", odsSheet(tableRow(-1, one)), shop.DamagedFile, "sheet.damaged"},
		{"bad entity", odsSheet(tableRow(1, tableCell("", "&"+phone+";"))), shop.DamagedFile, "sheet.damaged"},
		{"unclosed row", odsSheet("<table:table-row>", tableRow(1, one)), shop.DamagedFile, "sheet.damaged"},
		{"no sheets", odsOf(""), shop.UnsupportedFile, "sheet.empty"},
		{"sealed", files{odsSealedPart: "x"}, shop.UnsupportedFile, "sheet.ods_password"},
		{"encrypted", files{odsContentPart: "x", odsManifestPart: "<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>"}, shop.UnsupportedFile, "sheet.ods_password"},
	} {
		t.Run(c.name, func(t *testing.T) { wantFailure(t, c.file.zipped(), Options{}, c.code, c.message) })
	}

	whole := odsSheet(tableRow(1, one))
	wantFailure(t, bytes.Replace(whole.zipped(), []byte(phone), []byte("5500000045"), 1), Options{}, shop.DamagedFile, "sheet.damaged")
	for length := range len(whole[odsContentPart]) {
		wantFailure(t, files{odsContentPart: whole[odsContentPart][:length]}.zipped(), Options{}, shop.DamagedFile, "sheet.damaged")
	}
}

func FuzzODS(f *testing.F) {
	f.Add(tableRow(2, tableCell(`t:number-rows-spanned="2" o:value-type="time" o:time-value="P1DT2H"`, ""), tableCell(across(2), `a<text:s text:c="2"/>&amp;`)))
	f.Fuzz(func(t *testing.T, rows string) {
		if longCount.MatchString(rows) {
			t.Skip("millions of repeats are sound, but slow to render")
		}
		wantSound(t, odsSheet(rows).zipped())
	})
}

var longCount = regexp.MustCompile(`\d{4}`)

func BenchmarkODS(b *testing.B) {
	order := tableCell(`office:value-type="date" office:date-value="2026-03-04"`, "04/03/26") +
		strings.Repeat(tableCell(`office:value-type="float" office:value="228.5"`, "228.50")+tableCell(`office:value-type="string"`, "Concha de vainilla"), 4)
	for _, blanks := range []int{1, 1e6} {
		rows := strings.Repeat(tableRow(1, order, tableCell(across(blanks), "")), 20_000)
		data := odsSheet(rows, tableRow(blanks, tableCell(across(blanks), ""))).zippedBy(zip.Deflate)
		b.Run(fmt.Sprintf("open and pass/%d blanks", blanks), func(b *testing.B) {
			for b.Loop() {
				countRows(b, must(Open(inMemory(data), Options{})))
			}
		})
	}
}
