package shop

// AppendWithoutOffsets appends the bytes of a StoredMentions, less its offsets. What it appends is a StoredMentions
// too, the same for all the comments that say the same things, and takes no decoding to make.
func AppendWithoutOffsets(list, stored []byte) []byte {
	const keyFields = 3 // topic, tone and problem
	field := 0
	for _, char := range stored {
		switch char {
		case ',':
			field++
		case ';':
			field = 0
		}
		if field < keyFields {
			list = append(list, char)
		}
	}
	return list
}
