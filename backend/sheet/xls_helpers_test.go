package sheet

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf16"
)

// packed lays out fields: an int in two bytes, a string as it is, and anything else at its own size.
func packed(fields ...any) (out []byte) {
	for _, field := range fields {
		switch f := field.(type) {
		case int:
			field = uint16(f)
		case string:
			field = []byte(f)
		}
		out = must(binary.Append(out, binary.LittleEndian, field))
	}
	return out
}

func biff(kind int, fields ...any) []byte {
	body := packed(fields...)
	return packed(kind, len(body), body)
}

func wideText(text string) []byte {
	units := utf16.Encode([]rune(text))
	return packed(len(units), byte(wideString), units)
}

func substream(records ...[]byte) []byte {
	return slices.Concat(biff(recBOF, biff8, make([]byte, 14)), slices.Concat(records...), biff(recEOF))
}

type testTab struct {
	name             string
	visibility, kind byte
	records          []byte
}

func xlsRecords(shared []byte, tabs ...testTab) []byte {
	head := func(start int) []byte {
		var list []byte
		for _, tab := range tabs {
			list = append(list, biff(recBoundSheet, uint32(start), tab.visibility, tab.kind, byte(len(tab.name)), byte(0), tab.name)...)
			start += len(tab.records)
		}
		return substream(list, shared)
	}
	records := head(len(head(0)))
	for _, tab := range tabs {
		records = append(records, tab.records...)
	}
	return records
}

func xlsOf(shared []byte, cells ...[]byte) []byte {
	return contained("Workbook", xlsRecords(shared, testTab{name: "Pedidos", records: substream(cells...)}))
}

// contained wraps one stream in a container: the header, the table of chains, the directory, and then the stream.
func contained(name string, stream []byte) []byte {
	const sector, none, lastLink = 512, ^uint32(0), ^uint32(1)
	sectors := max(8, (len(stream)+sector-1)/sector)
	tables := sectors/126 + 1
	chains := slices.Repeat([]uint32{lastLink}, tables*sector/4)
	for i := tables + 1; i < tables+sectors; i++ {
		chains[i] = uint32(i + 1)
	}
	tableSectors := slices.Repeat([]uint32{none}, 109)
	for i := range tables {
		tableSectors[i] = uint32(i)
	}
	entry := func(name string, kind byte, child, start uint32, size int) []byte {
		var units [32]uint16
		copy(units[:], utf16.Encode([]rune(name)))
		return packed(units, 2*len(name)+2, kind, byte(1), none, none, child, make([]byte, 36), start, uint64(size))
	}
	return packed(compoundSignature, make([]byte, 16), 0x3E, 3, 0xFFFE, 9, 6, make([]byte, 10),
		uint32(tables), uint32(tables), uint32(0), uint32(4096), lastLink, uint32(0), lastLink, uint32(0), tableSectors,
		chains, entry("Root Entry", 5, 1, lastLink, 0), entry(name, 2, none, uint32(tables+1), sectors*sector), make([]byte, 256),
		stream, bytes.Repeat([]byte{0}, sectors*sector-len(stream)))
}
