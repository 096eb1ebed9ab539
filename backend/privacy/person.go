package privacy

import (
	"bytes"
	"slices"
)

// Person is what a row tells of its customer. The zero value tells nothing.
type Person struct {
	Names  []string // cells
	Phones []string // cells

	// A stored row has no phone, only its pseudonym: see Hasher.Person.
	hasher    *Hasher
	customers []string
}

// Person returns someone whose phone is one of those behind the pseudonyms.
func (h *Hasher) Person(customers ...string) Person {
	return Person{hasher: h, customers: customers}
}

// findEmbeddedPhones finds the person's phone however it is written, and other numbers with a phone's shape.
// If the text is an id, those must be surely phones, since an id that is hashed cannot be looked up.
func (p Person) findEmbeddedPhones(text string, isID bool) []span {
	d := readDigits(text, make([]byte, 0, 32), make([]span, 0, 32))
	numbers := make([][]byte, 0, 2)
	for _, cell := range p.Phones {
		numbers = append(numbers, bytes.TrimPrefix(appendNumber(make([]byte, 0, 16), cell), []byte("+")))
	}
	return d.find(func(start, end int) bool {
		// For a stored row each stretch must be hashed, so only those of a national number's length are tried everywhere.
		size := end - start
		if size != nationalDigits && (!d.isEdge(start) || size < nationalDigits && !d.isEdge(end)) {
			return false
		}
		stretch := d.values[start:end]
		return slices.ContainsFunc(numbers, func(number []byte) bool { return bytes.Equal(number, stretch) }) ||
			p.hashesToCustomer(stretch) || d.looksLikePhone(start, end) && (!isID || d.isSurelyPhone(start, end))
	})
}

func (p Person) hashesToCustomer(number []byte) bool {
	if len(p.customers) == 0 {
		return false
	}
	return slices.Contains(p.customers, p.hasher.pseudonym("", number)) ||
		len(number) <= nationalDigits && slices.Contains(p.customers, p.hasher.pseudonym("+", number))
}
