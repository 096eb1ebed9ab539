package privacy

import (
	"strings"
	"unicode"
)

// IsPhoneID reports whether an order's id is really a phone. Of bare digits it takes only a national
// number, and not one that starts like a year, as the ids 1000000123 and 2026031301 are common.
func IsPhoneID(id string) bool {
	if len(id) < fewestDigits {
		return false
	}
	if isBare(id) {
		return isNational(id) && !strings.HasPrefix(id, "20")
	}
	return !hasPlainPrefix(id) && LooksDialled(id)
}

// HidesContact reports whether an id holds a phone, an address or a name beside something else,
// as in "WA-5500000012". Digits inside a longer code are no phone.
func HidesContact(id string, names ...string) bool {
	if hasByte(id, ' ', '@', '+') {
		return Redact(id, names...) != id
	}
	if len(id) < nationalDigits {
		return false
	}
	for part := range strings.FieldsFuncSeq(id, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(part) >= nationalDigits && IsPhoneID(part) {
			return true
		}
	}
	return false
}

// IsIn reports whether an id holds the person's phone, or what is surely someone's, as "WA5500000012" does.
func (p Person) IsIn(id string) bool {
	return MayHoldPhone(id) && !IsHiddenID(id) && len(p.findEmbeddedPhones(id, true)) > 0
}

// MayHoldPhone reports whether a text has digits enough for a phone. It is quick.
func MayHoldPhone(text string) bool {
	numbers, _ := mayHoldContact(text)
	return numbers
}

// HiddenIDPrefix begins an id that is stored as a keyed hash.
const HiddenIDPrefix = "~"

// HideID returns what is stored for an id that holds a contact. It keeps orders apart as the id did.
func (h *Hasher) HideID(id string) string { return HiddenIDPrefix + h.Sum("id", id) }

// IsHiddenID reports whether an id is already a keyed hash.
func IsHiddenID(id string) bool {
	hash, found := strings.CutPrefix(id, HiddenIDPrefix)
	return found && len(hash) == digestLength && strings.Trim(hash, "0123456789abcdef") == ""
}

// hasPlainPrefix passes over ids such as "TL-0001" without the cost of reading them as phones.
func hasPlainPrefix(id string) bool {
	return unicode.IsLetter(rune(id[0])) && !hasByte(id, ':', '+', ' ')
}

// hasByte takes a fraction of the time of strings.ContainsAny on a text as short as an id.
func hasByte(id string, a, b, c byte) bool {
	for _, next := range []byte(id) {
		if next == a || next == b || next == c {
			return true
		}
	}
	return false
}
