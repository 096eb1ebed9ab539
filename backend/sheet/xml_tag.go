package sheet

// splitTag returns a tag's name, without its prefix, and its attributes.
func splitTag(tag []byte) (name, attributes []byte) {
	start := 1
	for i, c := range tag {
		switch {
		case c == ':':
			start = i + 1
		case c <= ' ', c == '>', c == '/':
			return tag[start:i], tag[i:]
		}
	}
	return nil, nil
}

// cutAttribute returns the first attribute, as written, and those after it. With none left, the key is empty.
// It takes a fraction of the time of gosax.NextAttribute, and runs for every cell.
func cutAttribute(attributes []byte) (key, value, rest []byte) {
	if a := attributes; len(a) > 4 && a[0] == ' ' && a[2] == '=' && a[3] == '"' { // as r, s and t are usually written
		for i, c := range a[4:] {
			if c == '"' {
				return a[1:2], a[4 : 4+i], a[5+i:]
			}
		}
	}
	start := 0
	for start < len(attributes) && attributes[start] <= ' ' {
		start++
	}
	end := start
	for end < len(attributes) && attributes[end] != '=' && attributes[end] > ' ' {
		end++
	}
	opening := end
	for opening < len(attributes) && attributes[opening] != '"' && attributes[opening] != '\'' {
		opening++
	}
	for closing := opening + 1; closing < len(attributes); closing++ {
		if attributes[closing] == attributes[opening] {
			return attributes[start:end], attributes[opening+1 : closing], attributes[closing+1:]
		}
	}
	return nil, nil, nil
}

// attribute returns the value of an attribute, or nil.
func attribute(attributes []byte, name string) []byte {
	for key, value, rest := cutAttribute(attributes); len(key) > 0; key, value, rest = cutAttribute(rest) {
		if string(key) == name {
			return value
		}
	}
	return nil
}
