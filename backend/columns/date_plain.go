package columns

// plainDateMarks are what may follow each number of a date and its time.
var plainDateMarks = [...][2]byte{{'/', '-'}, {'/', '-'}, {' ', ' '}, {':', ':'}, {':', ':'}}

// parsePlainDate reads what programs write, such as "2026-03-13 17:30" and "13/03/2026 17:30:05",
// in a quarter of parseDateTime's time and with its result. It finds anything else unreadable.
func parsePlainDate(text string) (m dateCell) {
	var numbers, widths [6]int
	count := 0
	for i, c := range []byte(text) {
		switch {
		case isDigit(rune(c)) && widths[count] < 4:
			numbers[count], widths[count] = numbers[count]*10+int(c-'0'), widths[count]+1
		case count < len(plainDateMarks) && widths[count] > 0 && i < len(text)-1 && (c == plainDateMarks[count][0] || c == plainDateMarks[count][1]):
			count++
		default:
			return dateCell{}
		}
	}
	hour, minute, second := numbers[3], numbers[4], numbers[5]
	switch {
	case count < 2 || count == 3 || hour > 23 || minute > 59 || second > 59:
		return dateCell{}
	case widths[0] == 4:
		m = unambiguousDate(numbers[0], numbers[1], numbers[2])
	default: // a year of two digits is unreadable here
		m = dateCell{dayFirst: dayOf(numbers[2], numbers[1], numbers[0]), monthFirst: dayOf(numbers[2], numbers[0], numbers[1])}
	}
	m.clock = Clock(hour*3600 + minute*60 + second)
	return m
}
