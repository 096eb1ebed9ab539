package privacy

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// group is an unbroken number, in figures or in words.
type group struct {
	span
	digits  string // in ASCII
	spelled bool
	link    link // to the group before it
	penalty penalty
}

// value is the group as a number; too long a group gives the largest int.
func (g group) value() int {
	value, _ := strconv.Atoi(g.digits)
	return value
}

// link is what stands between two groups.
type link struct {
	sign   rune // the punctuation, if any, with every dash as '-'
	spaced bool // by blanks or brackets
}

// is reports whether the link is one of signs and nothing else.
func (l link) is(signs string) bool { return !l.spaced && strings.ContainsRune(signs, l.sign) }

// runs yields each series of groups that only links separate. The slice is reused.
func runs(text string) iter.Seq[[]group] {
	return func(yield func([]group) bool) {
		run := make([]group, 0, 6)
		for at := 0; at < len(text); {
			g, ok := readGroup(text, at)
			at = g.end
			if !ok {
				continue
			}
			if len(run) > 0 {
				g.link, ok = readLink(text[run[len(run)-1].end:g.start])
				if !ok {
					if !yield(run) {
						return
					}
					run = run[:0]
				}
			}
			run = append(run, g)
		}
		if len(run) > 0 {
			yield(run)
		}
	}
}

// readGroup reads the group at a position. If there is none, the result still ends where to look next.
func readGroup(text string, at int) (group, bool) {
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case unicode.IsDigit(r), r == 'O' && standsForZero(text, at):
		return readNumerals(text, at), true
	case isLetter(r):
		return readSpelled(text, at)
	}
	return group{span: span{at, at + size}}, false
}

// readNumerals reads digits of any script, and a capital O typed for a zero among them.
func readNumerals(text string, at int) group {
	end := skip(text, at, func(r rune) bool { return unicode.IsDigit(r) || r == 'O' || isInvisible(r) })
	if isLetter(runeAt(text, end)) {
		end = skipBack(text, end, func(r rune) bool { return r == 'O' }) // it begins a word
	}
	return group{span: span{at, end}, digits: strings.Map(asciiDigit, text[at:end])}
}

// standsForZero tells the O of "O012" and "OO" from that of a word.
func standsForZero(text string, at int) bool {
	end := skip(text, at, func(r rune) bool { return r == 'O' })
	next := runeAt(text, end)
	return unicode.IsDigit(next) || end-at > 1 && !isLetter(next)
}

func asciiDigit(r rune) rune {
	switch {
	case r == 'O':
		return '0'
	case r < utf8.RuneSelf:
		return r
	case !unicode.IsDigit(r):
		return -1
	}
	// Unicode keeps each script's digits together, from zero to nine.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

// readLink reports whether gap could stand inside a phone.
func readLink(gap string) (l link, ok bool) {
	const longestGap = 16
	if len(gap) > longestGap {
		return link{}, false
	}
	if word := strings.Trim(gap, " ,"); len(word) > 2 && lexicon["dash"][fold(word)] {
		return link{sign: '-', spaced: true}, true
	}
	for _, r := range gap {
		switch {
		case isInvisible(r):
		case isBlank(r), strings.ContainsRune("()[]（）", r):
			l.spaced = true
		case unicode.Is(unicode.Pd, r), strings.ContainsRune("−ー_*·•~", r):
			l.sign = cmp.Or(l.sign, '-')
		case r == '．':
			l.sign = '.'
		case strings.ContainsRune("./,:'|\n", r):
			l.sign = r
		default:
			return link{}, false
		}
	}
	return l, true
}
