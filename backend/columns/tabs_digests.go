package columns

import (
	"fmt"
	"hash/maphash"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

var digestSeed = maphash.MakeSeed()

// digestCache holds the digests of a whole sheet's rows by the columns digested, since each rival reading asks again.
type digestCache map[string][]uint64

// allDigests reads the tab to its end if the sample does not reach it.
func (t *tab) allDigests(fields []shop.Field) []uint64 {
	if !t.goesOn {
		return t.digestsOf(t.Sample, fields)
	}
	key := fmt.Sprint(fields, t.layout.Columns)
	if t.digests[key] == nil {
		var digests []uint64
		for row, err := range t.Sheet.Rows {
			if err != nil {
				break // the import meets it again, and reports it
			}
			if row.Number > t.HeaderRow {
				digests = t.appendDigest(digests, row, fields)
			}
		}
		t.digests[key] = digests
	}
	return t.digests[key]
}

func (t *tab) digestsOf(rows []sheet.Row, fields []shop.Field) []uint64 {
	var digests []uint64
	for _, row := range rows {
		digests = t.appendDigest(digests, row, fields)
	}
	return digests
}

// appendDigest skips unused lines and totals rows, which say nothing of whether a tab is a copy.
func (t *tab) appendDigest(digests []uint64, row sheet.Row, fields []shop.Field) []uint64 {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	described := false
	for _, field := range fields {
		text := strings.TrimSpace(cellAt(row, t.layout.Column(field)).String())
		if _, plainly := totalsLabel(text); plainly {
			return digests
		}
		described = described || text != "" && (field == shop.FieldDate || field == shop.FieldProduct)
		hash.WriteString(text + "\x00")
	}
	if !described {
		return digests
	}
	return append(digests, hash.Sum64())
}
