package sheet

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"tanda/backend/shop"
)

func numberAt(row, column int, n float64) []byte { return biff(recNumber, row, column, 0, n) }

func formulaAt(column int, kind, value byte) []byte {
	return biff(recFormula, 0, column, 0, kind, byte(0), value, byte(0), 0, 0xFFFF, make([]byte, 8))
}

func sharedAt(column int) []byte { return biff(recLabelSST, 0, column, 0, uint32(column)) }

type xlsCase struct {
	name string
	data []byte
	want string
}

func xlsCases() []xlsCase {
	texts := func(parts ...[]byte) []byte { return xlsOf(slices.Concat(parts...), sharedAt(0), sharedAt(1)) }
	counts, last := make([]byte, 8), wideText("fin")
	styles := slices.Concat(biff(recXF, 0, 14), biff(recXF, 0, 20), biff(recXF, 0, 164), biff(recFormat, 164, wideText("00000")))
	styled := slices.Concat(numberAt(0, 0, 45000), biff(recNumber, 0, 1, 1, 0.75), biff(recNumber, 0, 2, 2, 42.0), biff(recNumber, 0, 3, 9, 7.0))
	return []xlsCase{
		{"narrow and wide", texts(biff(recSST, counts, 4, "\x00pi\xF1a", wideText("a\r\n🎂"))), "1:piña|a\n🎂"},
		{"change of width", texts(biff(recSST, counts, 4, "\x00a"), biff(recContinue, "\x01", 0x20AC), biff(recContinue, "\x00bc", last)), "1:a€bc|fin"},
		{"split surrogates", texts(biff(recSST, counts, 2, "\x01", 0xD83C), biff(recContinue, "\x01", 0xDF82, last)), "1:🎂|fin"},
		{"split after flags", texts(biff(recSST, counts, 1, "\x01"), biff(recContinue, "\x00a"), biff(recContinue, last)), "1:a|fin"},
		{"split runs", texts(biff(recSST, counts, 3, "\x0C", 2, uint32(3), "pan", "runs"), biff(recContinue, "runs", "abc", last)), "1:pan|fin"},
		{"labels", xlsOf(nil, biff(recLabel, 0, 0, 0, wideText("té")), biff(recRString, 0, 2, 0, last, 1, "runs")), "1:té||fin"},
		{"numbers", xlsOf(nil, numberAt(0, 0, 228.5), biff(recRK, 0, 1, 0, int32(-5<<2|2)), numberAt(0, 5, math.NaN()),
			biff(recMulRK, 0, 2, 0, uint32(1999<<2|3), 0, uint32(0x3FF80000), 0, uint32(0x3FF00001), 4)), "1:228.5|-5|19.99|1.5|0.01|#NUM!"},
		{"truths and errors", xlsOf(nil, biff(recBoolErr, 0, 0, 0, "\x01\x00"), biff(recBoolErr, 0, 1, 0, "\x07\x01")), "1:TRUE|#DIV/0!"},
		{"formulas", xlsOf(nil, biff(recFormula, 0, 0, 0, 2.5), formulaAt(1, boolResult, 0), formulaAt(2, errorResult, 0x17), formulaAt(3, emptyResult, 0),
			formulaAt(4, textResult, 0), biff(recSharedFormula, 0), biff(recString, 3, "\x00p"), biff(recContinue, "\x00an")), "1:2.5|FALSE|#REF!||pan"},
		{"embedded chart", xlsOf(nil, numberAt(0, 0, 1), substream(numberAt(0, 0, 9)), numberAt(1, 0, 2)), "1:1 / 2:2"},
		{"out of order", xlsOf(nil, numberAt(65535, 0, 3), numberAt(0, 1, 2), numberAt(0, 0, 1)), "1:1|2 / 65536:3"},
		{"formats", xlsOf(styles, styled), "1:2023-03-15|18:00:00|00042|7"},
		{"1904", xlsOf(slices.Concat(styles, biff(recDate1904, 1)), numberAt(0, 0, 43538)), "1:2023-03-15"},
		{"merged", xlsOf(nil, numberAt(0, 0, 1), numberAt(1, 1, 2), numberAt(2, 1, 3), biff(recMergeCells, 1, 0, 1, 0, 0)), "1:1 / 2:1^|2 / 3:|3"},
		{"no container", xlsRecords(nil, testTab{records: substream(numberAt(0, 0, 1))}), "1:1"},
	}
}

func TestXLSCells(t *testing.T) {
	for _, c := range xlsCases() {
		t.Run(c.name, func(t *testing.T) { wantRows(t, c.data, Options{}, c.want) })
	}
}

func TestXLSTabs(t *testing.T) {
	book := must(Open(inMemory(contained("WORKBOOK", xlsRecords(nil,
		testTab{"plain", 0, 0, substream()}, testTab{"hidden", 1, 0, substream()}, testTab{"buried", 2, 0, substream()},
		testTab{"macro", 0, 1, substream()}, testTab{"chart", 0, 2, substream()},
		testTab{"dialog", 0, 0, substream(biff(recWsBool, dialogFlag))}, testTab{"pivot", 0, 0, substream(biff(recSxView))},
	))), Options{}))
	var got []string
	for _, s := range book.Sheets {
		got = append(got, fmt.Sprintf("%s %t %t", s.Name, s.Hidden, s.Pivot))
	}
	if want := []string{"plain false false", "hidden true false", "buried true false", "pivot false true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestXLSRefusals(t *testing.T) {
	for _, c := range []xlsCase{
		{"Excel 95", contained("Book", biff(recBOF, 0x0500, 5, 0, 0)), "xls.too_old"},
		{"Excel 4", biff(0x0409, 0, 0x10, 0), "xls.too_old"},
		{"Excel 2", biff(0x0009, 2, 0x10), "xls.too_old"},
		{"password", xlsOf(biff(recFilePass, 1)), "xls.encrypted"},
		{"only a chart", xlsRecords(nil, testTab{kind: 2, records: substream()}), "sheet.empty"},
	} {
		t.Run(c.name, func(t *testing.T) { wantFailure(t, c.data, Options{}, shop.UnsupportedFile, c.want) })
	}
}

func TestXLSDamage(t *testing.T) {
	cell := biff(recLabel, 0, 0, 0, wideText(phone))
	whole, unended := xlsOf(nil, cell), bytes.TrimSuffix(substream(cell), biff(recEOF))
	looping := slices.Clone(whole)
	copy(looping[512+4*3:], packed(uint32(2))) // the stream's second sector leads back to its first
	for name, data := range map[string][]byte{
		"cut container":     whole[:len(whole)-600],
		"looping container": looping,
		"no EOF":            contained("Workbook", xlsRecords(nil, testTab{records: unended})),
		"a neighbour's EOF": xlsRecords(nil, testTab{records: unended}, testTab{records: append(substream(), biff(recEOF)...)}),
		"missing text":      xlsOf(nil, sharedAt(0)),
		"cut text":          xlsOf(biff(recSST, make([]byte, 8), 20, "\x00", phone)),
		"cut number":        xlsOf(nil, biff(recNumber, 0, 0, 0, 0)),
		"missing result":    xlsOf(nil, formulaAt(0, textResult, 0), cell),
	} {
		t.Run(name, func(t *testing.T) { wantFailure(t, data, Options{}, shop.DamagedFile, "sheet.damaged") })
	}
	records := xlsRecords(nil, testTab{records: substream(cell)})
	for length := 4; length < len(records); length++ {
		wantFailure(t, records[:length], Options{}, shop.DamagedFile, "sheet.damaged")
	}
}

func FuzzXLS(f *testing.F) {
	const streamStart = 3 * 512
	for _, c := range xlsCases() {
		f.Add(c.data)
		if len(c.data) > streamStart { // bare records too, where no change is spent on padding
			f.Add(append(bytes.TrimRight(slices.Clone(c.data[streamStart:]), "\x00"), 0, 0, 0))
		}
	}
	f.Fuzz(wantSound)
}

func BenchmarkXLS(b *testing.B) {
	var cells [][]byte
	for row := range 50_000 {
		cells = append(cells, numberAt(row, 0, float64(row)), biff(recLabelSST, row, 1, 0, uint32(0)), biff(recLabel, row, 2, 0, wideText("sin nuez")))
	}
	data := xlsOf(biff(recSST, make([]byte, 8), wideText("concha")), cells...)
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		for _, err := range must(Open(inMemory(data), Options{})).Sheets[0].Rows {
			must(0, err)
		}
	}
}
