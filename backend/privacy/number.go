package privacy

// appendNumber appends the one spelling of the first phone in a cell, and nothing if it holds none.
func appendNumber(number []byte, cell string) []byte {
	cell = unwrap(cell)
	if isFiller(cell) {
		return number
	}
	if digits, ok := appendPlainNumber(number, cell); ok {
		return digits
	}
	// The cell is in a column of phones, so it is read as if "tel" came before it.
	phones := readPhones("tel " + replace(cell, findEmails(cell), EmailMark))
	if len(phones) == 0 {
		return number
	}
	return append(number, normalise(phones[0].digits, phones[0].international)...)
}

// isFiller reports one digit repeated, which is what gets typed when a form insists on a phone.
func isFiller(cell string) bool {
	return cell == "" || skip(cell, 0, func(r rune) bool { return r == rune(cell[0]) || r == ' ' || r == '-' }) == len(cell)
}

// appendPlainNumber is the short way for the usual cell: a Mexican number and its punctuation.
func appendPlainNumber(number []byte, cell string) ([]byte, bool) {
	start := len(number)
	for i := range len(cell) {
		switch c := cell[i]; {
		case isASCIIDigit(c):
			number = append(number, c)
		case c != ' ' && c != '-' && c != '(' && c != ')' && (c != '+' || i > 0):
			return nil, false
		}
	}
	digits := number[start:]
	extra := len(digits) - nationalDigits
	if extra < 0 || digits[extra] < '2' {
		return nil, false
	}
	home := extra == 0 && cell[0] != '+' || shapes["home"][string(digits[:extra])]
	return append(number[:start], digits[extra:]...), home
}

// normalise gives ten digits for a number of Mexico or North America, and all the digits of any other.
func normalise(digits string, international bool) string {
	if extra := len(digits) - nationalDigits; extra > 0 && shapes["home"][digits[:extra]] {
		return digits[extra:]
	}
	if isDialledAbroad(digits) {
		digits, international = digits[len("00"):], true
	}
	if international && len(digits) <= nationalDigits {
		return "+" + digits // not the local number with the same digits
	}
	return digits
}
