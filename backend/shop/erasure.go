package shop

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
)

// Erased is whom the shop has forgotten.
type Erased struct {
	Customers []string // pseudonyms
	Traces    []int64  // of their rows
}

// CustomerCounts is how much is stored of a customer.
type CustomerCounts struct {
	Orders   int `json:"orders"`
	Comments int `json:"comments"`
	Reviews  int `json:"reviews"`
}

// Trace recognises an erased customer's row when it comes again without its phone. It is a short hash of the
// order's number and date or, lacking either, of the comment with what there is. It is 0 if the row has too little.
func Trace(number, date, comment string) int64 {
	switch {
	case number != "" && date != "":
		comment = ""
	case comment == "":
		return 0
	}
	sum := sha256.Sum256([]byte(strings.TrimLeft(number, "0") + "\x00" + date + "\x00" + comment))
	return int64(binary.BigEndian.Uint32(sum[:]))<<31 ^ int64(binary.BigEndian.Uint32(sum[4:]))
}
