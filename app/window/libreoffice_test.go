//go:build realwindow && linux

package window_test

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tanda/backend/sample"
	"tanda/backend/words"
)

var drawnFont = regexp.MustCompile(`family="([^"]*)" color="#(\w+)"`)

func TestLibreOfficeOpensAndDrawsTheWorkbook(t *testing.T) {
	t.Parallel()
	s := newScreen(t)
	bakery := sample.Bakery{Rows: 300}
	s.run(s.tanda(), "import", s.writeSheet("pedidos.csv", bakery))
	formula := filepath.Join(s.home, "otra.csv")
	if err := os.WriteFile(formula, []byte("Pedido,Fecha,Producto,Total,Comentario\nX1,2026-02-13,Concha,0,=6*7001\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.run(s.tanda(), "import", formula, "--source", "otra")
	s.run(s.tanda(), "classify", "--local")
	s.run(s.tanda(), "export", "--lang", "es", "--out", "libro.xlsx")

	s.run("soffice", "--headless", "--convert-to", "pdf", "libro.xlsx")
	var cents int64
	for order := range bakery.Orders() {
		cents += order.TotalCents
	}
	drawn := string(s.run("pdftotext", "-layout", "libro.pdf", "-"))
	for _, want := range []string{
		strings.TrimPrefix(words.Money(cents), "$"), "=6*7001",
		words.Spanish.Say("export.chart.topics", nil), words.Spanish.Say("export.chart.sales", nil),
	} {
		if !strings.Contains(drawn, want) {
			t.Errorf("%q was not drawn", want)
		}
	}
	for _, fault := range []string{"###", "#REF", "#VALUE", "Err:", "42007"} { // the first is a column too narrow
		if strings.Contains(drawn, fault) {
			t.Errorf("%q was drawn", fault)
		}
	}

	fonts := drawnFont.FindAllStringSubmatch(string(s.run("pdftohtml", "-xml", "-stdout", "-i", "-l", "1", "libro.pdf")), -1)
	if len(fonts) == 0 {
		t.Error("no font was found")
	}
	for _, font := range fonts {
		if family, colour := font[1], font[2]; strings.Contains(family, "Serif") || colour >= "c0" && colour != "ffffff" {
			t.Errorf("text is drawn in a stray typeface, or too pale to read: %s", font[0])
		}
	}

	page, err := png.Decode(bytes.NewReader(s.run("pdftoppm", "-png", "-singlefile", "libro.pdf")))
	if err != nil {
		t.Fatal(err)
	}
	praise, painted := color.RGBA{0x2b, 0x7d, 0x93, 0xff}, 0 // only the chart of topics has this colour
	for y := range page.Bounds().Dy() {
		for x := range page.Bounds().Dx() {
			if color.RGBAModel.Convert(page.At(x, y)) == praise {
				painted++
			}
		}
	}
	if painted < 500 { // more than its legend
		t.Errorf("the chart's bars cover %d pixels", painted)
	}
}
