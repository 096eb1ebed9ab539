package privacy

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
)

// Key is the secret behind pseudonyms. Without one, a hash of ten digits could be guessed back.
type Key [32]byte

// NewKey makes a random key.
func NewKey() Key {
	var k Key
	_, _ = rand.Read(k[:]) // it never fails
	return k
}

// Hasher makes keyed hashes with HMAC-SHA256. It is reusable, but not safe for concurrent use.
type Hasher struct {
	mac     hash.Hash
	message []byte
	sum     [sha256.Size]byte
}

// Hasher makes a Hasher with this key.
func (k Key) Hasher() *Hasher {
	return &Hasher{mac: hmac.New(sha256.New, k[:]), message: make([]byte, 0, 256)}
}

// The first byte of a message keeps the two kinds of hash apart.
const (
	customerDomain = 'c'
	sumDomain      = 's'
)

// Customer returns the pseudonym of the first phone in a cell, however it is spelled, or "" if there is none.
func (h *Hasher) Customer(cell string) string {
	h.message = appendNumber(append(h.message[:0], customerDomain), cell)
	if len(h.message) == 1 {
		return ""
	}
	return h.digest()
}

// pseudonym is Customer for a number that is already in its one spelling.
func (h *Hasher) pseudonym(plus string, number []byte) string {
	h.message = append(append(append(h.message[:0], customerDomain), plus...), number...)
	return h.digest()
}

// Sum returns 16 hex characters that depend on the parts and on where each one ends.
func (h *Hasher) Sum(parts ...string) string {
	h.message = append(h.message[:0], sumDomain)
	for _, part := range parts {
		h.message = append(binary.AppendUvarint(h.message, uint64(len(part))), part...)
	}
	return h.digest()
}

const digestLength = 16

func (h *Hasher) digest() string {
	h.mac.Reset()
	h.mac.Write(h.message)
	var text [digestLength]byte
	hex.Encode(text[:], h.mac.Sum(h.sum[:0])[:len(text)/2])
	return string(text[:])
}
