package privacy

import (
	"strings"
	"unicode"
)

const (
	postcodeDigits = 5
	fewestDigits   = 7
	nationalDigits = 10
	mostDigits     = 15 // in any country, by ITU-T E.164
)

// phone is a number found in a text.
type phone struct {
	span
	digits        string // without the extension
	international bool   // written with a plus
}

func findPhones(text string) []span {
	var spans []span
	for _, p := range readPhones(text) {
		spans = append(spans, p.span)
	}
	return spans
}

// findLongNumbers finds every run that has digits enough for a phone, whatever it looks like.
func findLongNumbers(text string) []span {
	var spans []span
	for run := range runs(text) {
		if countDigits(run) >= fewestDigits {
			spans = append(spans, span{run[0].start, run[len(run)-1].end})
		}
	}
	return spans
}

func readPhones(text string) []phone {
	const longestRun = 1000 // digits: no list that a person writes, and too slow to divide
	var phones []phone
	for run := range runs(text) {
		switch count := countDigits(run); {
		case count > longestRun:
			phones = append(phones, phone{span: span{run[0].start, run[len(run)-1].end}, digits: digitsOf(run)})
		case count >= fewestDigits:
			penalizeFigures(text, run)
			phones = append(phones, phonesIn(text, run)...)
		}
	}
	return phones
}

// phonesIn divides a run into phones and other numbers, in the way that scores best.
// That is what tells the quantity from the phone in "quiero 12 55 0000 0012".
func phonesIn(text string, run []group) []phone {
	const longestCandidate = 20 // digits: a card or a bank account
	_, plus := plusBefore(text, run[0].start)
	announced := announcesPhone(text, run[0].start)

	// best[i] is the best reading of run[i:]; if that begins with a phone, the phone has size groups.
	best := make([]struct{ score, size int }, len(run)+1)
	for i := len(run) - 1; i >= 0; i-- {
		best[i].score = best[i+1].score
		for end := i + 1; end <= len(run) && (end == i+1 || countDigits(run[i:end]) <= longestCandidate); end++ {
			c := candidate{groups: run[i:end], plus: plus && i == 0, announced: announced && i == 0}
			score := c.score() - cutCost(run, i) - cutCost(run, end)
			if score > 0 && score+best[end].score >= best[i].score {
				best[i].score, best[i].size = score+best[end].score, end-i
			}
		}
	}

	var phones []phone
	for i := 0; i < len(run); i += max(best[i].size, 1) {
		if groups := run[i : i+best[i].size]; len(groups) > 0 {
			phones = append(phones, phone{phoneSpan(text, groups), digitsOf(groups), plus && i == 0})
		}
	}
	return phones
}

// cutCost is how unlikely a phone is to begin or end just before run[i].
func cutCost(run []group, i int) int {
	if i == 0 || i == len(run) || run[i-1].penalty > 0 || run[i].penalty > 0 {
		return 0
	}
	before, after := run[i-1], run[i]
	switch {
	case after.link.is("-."):
		return 50
	case before.spelled && after.spelled,
		len(before.digits) == len(after.digits) && len(after.digits) <= 2 && after.link.sign == 0:
		return 20
	}
	return 0
}

// phoneSpan widens a phone's groups to its plus, its brackets and its extension.
func phoneSpan(text string, groups []group) span {
	s := span{groups[0].start, groups[len(groups)-1].end}
	s.start, _ = plusBefore(text, s.start)
	inside := text[s.start:s.end]
	opened := strings.IndexAny(inside, "([（")
	if closed := strings.IndexAny(inside, ")]）"); closed >= 0 && (opened < 0 || closed < opened) {
		start := skipBack(text, s.start, isBlank)
		if bracket := runeBefore(text, start); strings.ContainsRune("([（", bracket) {
			s.start = start - len(string(bracket))
		}
	}
	if strings.Count(text[s.start:s.end], "(") > strings.Count(inside, ")") && runeAt(text, s.end) == ')' {
		s.end++
	}
	s.end = extensionEnd(text, s.end)
	return s
}

// plusBefore finds the plus of an international number that begins at at. The plus of a sum is none.
func plusBefore(text string, at int) (int, bool) {
	end := skipBack(text, at, func(r rune) bool { return isBlank(r) || r == '(' })
	sign := runeBefore(text, end)
	if sign != '+' && sign != '＋' {
		return at, false
	}
	start := end - len(string(sign))
	if unicode.IsDigit(runeBefore(text, start)) {
		return at, false
	}
	return start, true
}

// extensionEnd gives the end of an extension such as ", ext. 12" or " x204" after at, or else at.
func extensionEnd(text string, at int) int {
	const longestExtension = 5
	word, wordEnd := wordAfter(text, skip(text, at, func(r rune) bool { return isBlank(r) || r == ',' }))
	if !lexicon["extension"][word] {
		return at
	}
	start := skip(text, wordEnd, func(r rune) bool { return isBlank(r) || strings.ContainsRune(".:#", r) })
	end := skip(text, start, unicode.IsDigit)
	times := word == "x" && (start > wordEnd || end-start == 1) // "x 2" is a quantity
	if end == start || end-start > longestExtension || times {
		return at
	}
	return end
}

// announcesPhone reports a word such as "cel" or "llamen" among the last few before at.
func announcesPhone(text string, at int) bool {
	const reach = 3
	for range reach {
		var word string
		word, at = wordBefore(text, at)
		if lexicon["phone"][word] {
			return true
		}
	}
	return false
}

func countDigits(groups []group) int {
	count := 0
	for _, g := range groups {
		count += len(g.digits)
	}
	return count
}

func digitsOf(groups []group) string {
	var digits strings.Builder
	digits.Grow(countDigits(groups))
	for _, g := range groups {
		digits.WriteString(g.digits)
	}
	return digits.String()
}
