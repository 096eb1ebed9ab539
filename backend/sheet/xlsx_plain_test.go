package sheet

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

// Spellings that are plain, and some that only nearly are.
var (
	rowTags = []string{`<row>`, `<row r="7" spans="1:3" x14ac:dyDescent="0.25">`, `<row r='8'>`, `<row a=">" r="9">`, `<row/><row>`, `<!-- </row> --><row>`}
	cellXML = []string{
		`<c r="A3"><v>228.5</v></c>`, `<c r="C3" s="1"><v>46000.5</v></c>`, `<c t="s" r="B3"><v>1</v></c>`, `<c s="1"/>`, `<c s="1"></c>`,
		`<c r="D3"><f>A1*2&amp;""</f><v>4</v></c>`, `<c t="str"><f t="shared" si="0"/><v> a </v></c>`, `<c t="str"><f a=">"/><v>a&lt;b</v></c>`,
		`<c t="n"><is><t>007</t></is></c>`, `<c t="inlineStr"><is><t xml:space="preserve"> a_x000D_b</t></is></c>`, "<c t=\"str\"><v>a\r\nb</v></c>",
		`<c t="str"><v><![CDATA[</row><row>]]></v></c>`, `<c r="E3" cm="1" t="b"><v>1</v></c>`, `<c t="e"><v>#N/A</v><v>#REF!</v></c>`, "\n",
	}
	stringXML = []string{
		`<si><t>pan</t></si>`, `<si><t xml:space="preserve"> año </t></si>`, `<si><t>a&amp;b</t></si>`, `<si><t>a_x0041_</t></si>`, `<si/>`,
		`<si><t>a</t><rPh><t>b</t></rPh></si>`, `<!-- </si><si><t>no</t></si> -->`, `<other><si><t>no</t></si><si><t>no</t></si></other>`,
	}
)

// renderParts reads a worksheet and its strings through feed.
func renderParts(worksheet, texts string, feed func(io.Reader) io.Reader) string {
	book := &workbook{styles: cellStyles{{}, {meaning: day}}}
	if err := book.strings.load(feed(strings.NewReader(texts))); err != nil {
		return err.Error()
	}
	var out strings.Builder
	reader := worksheetReader{book: book, xml: newXMLStream(feed(strings.NewReader(worksheet)))}
	err := reader.read(func(row Row) bool {
		fmt.Fprintf(&out, "%#v\n", row)
		return true
	})
	return fmt.Sprint(book.strings.pages, out.String(), err)
}

func wantAsXML(t *testing.T, worksheet, texts string) {
	t.Helper()
	// Read two bytes at a time, nothing is ever ahead whole, so all goes through gosax.
	want := renderParts(worksheet, texts, func(part io.Reader) io.Reader { return trickle{part} })
	if got := renderParts(worksheet, texts, func(part io.Reader) io.Reader { return part }); got != want {
		t.Fatalf("%q\n%q\ngot %s\nwant %s", worksheet, texts, got, want)
	}
}

type trickle struct{ io.Reader }

func (t trickle) Read(p []byte) (int, error) { return t.Reader.Read(p[:min(len(p), 2)]) }

func someParts(random *rand.Rand) (worksheet, texts string) {
	some := func(spellings []string, count int) (xml string) {
		for range count {
			xml += spellings[random.IntN(len(spellings))]
		}
		return xml
	}
	for range 6 {
		worksheet += some(rowTags, 1) + some(cellXML, random.IntN(4)) + "</row>"
	}
	return "<worksheet><sheetData>" + worksheet + "</sheetData></worksheet>", "<sst><si/><si><t>b</t></si>" + some(stringXML, 6) + "</sst>"
}

func TestPlainSpellingsReadAsXMLDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		worksheet, texts := someParts(random)
		wantAsXML(t, worksheet, texts)
		cut := random.IntN(len(worksheet))
		wantAsXML(t, worksheet[:cut], texts)
		wantAsXML(t, worksheet[:cut]+worksheet[cut+1:], texts)
	}
}

func FuzzPlainSpellings(f *testing.F) {
	for seed := range uint64(8) {
		worksheet, texts := someParts(rand.New(rand.NewPCG(seed, 0)))
		f.Add(worksheet, texts)
	}
	f.Fuzz(wantAsXML)
}
