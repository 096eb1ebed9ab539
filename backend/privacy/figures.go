package privacy

import (
	"slices"
	"strings"
	"unicode"
)

// penalty is taken from a phone's score for a group that looks like something else. The surer that is, the higher.
type penalty int

const (
	possible penalty = 10
	likely   penalty = 40
	labelled penalty = 65 // only a number with a phone's full length outscores it
	certain  penalty = 1000
)

// penalizeFigures marks the groups of a run that are dates, times, prices, quantities or ids.
func penalizeFigures(text string, run []group) {
	for i := 0; i < len(run); {
		size, penalty := figureAt(text, run, i)
		for end := i + max(size, 1); i < end; i++ {
			run[i].penalty = penalty
		}
	}
	last := &run[len(run)-1]
	unit, _ := wordAfter(text, last.end)
	if sign := runeAt(text, last.end); lexicon["unit"][unit] || sign == '%' || sign == '€' {
		last.penalty = max(last.penalty, likely)
	}
}

// figureAt gives the number of groups in the figure that begins at run[i], if one does.
func figureAt(text string, run []group, i int) (int, penalty) {
	rest := run[i:]
	if rest[0].spelled {
		return 0, 0
	}
	// alone: the groups are not cut from a longer chain, as 12.10.25 is from 55.12.10.25.40.
	alone := func(size int) bool {
		sign := string(rest[1].link.sign)
		chained := func(l link, g group) bool { return l.is(sign) && g.penalty == 0 && len(g.digits) < fewestDigits }
		return (i == 0 || !chained(rest[0].link, run[i-1])) &&
			(size == len(rest) || !chained(rest[size].link, rest[size]))
	}
	switch {
	case startsWithDate(rest) && (alone(3) || isYear(rest[2]) && startsWithDate(rest[3:])):
		return 3, certain
	case startsWithTime(rest):
		if len(rest) > 2 && rest[2].link.is(":") && len(rest[2].digits) == 2 {
			return 3, certain
		}
		return 2, certain
	case startsWithShortDate(rest) && alone(2):
		return 2, certain
	}
	size := amountSize(rest)
	if i == 0 {
		if size, penalty := labelledFigure(text, run, size); size > 0 {
			return size, penalty
		}
	}
	if size > 1 && len(rest[size-1].digits) <= 2 && alone(size) && !rest[0].link.is(".") && len(rest[0].digits) < fewestDigits {
		return size, likely
	}
	return 0, 0
}

// labelledFigure is the figure that the text before a run announces.
func labelledFigure(text string, run []group, amountSize int) (int, penalty) {
	first := run[0]
	label, _ := wordBefore(text, first.start)
	short := len(first.digits) < fewestDigits
	switch sign := runeBefore(text, skipBack(text, first.start, isBlank)); {
	case unicode.Is(unicode.Sc, sign) || lexicon["currency"][label]:
		if len(first.digits) < nationalDigits {
			return amountSize, certain
		}
	case announcesID(text, first.start):
		id := chain(run)
		switch digits := digitsOf(id); {
		case len(digits) <= 4:
			return len(id), possible
		case len(digits) < fewestDigits:
			return len(id), labelled
		case !isNational(digits) || isYear(first) || isCompactDate(digits[:8]):
			return len(id), certain
		}
	case lexicon["place"][label] && len(first.digits) == postcodeDigits:
		return 1, certain
	case lexicon["place"][label] && short:
		return 1, likely
	case lexicon["amount"][label] && short:
		return 1, possible
	}
	return 0, 0
}

// announcesID reports whether the text up to at ends like "folio ", "pedido no. ", "#" or "TL-".
func announcesID(text string, at int) bool {
	const mostFillers = 3
	word, start := wordBefore(text, at)
	for i := 0; i < mostFillers && lexicon["filler"][word]; i++ {
		word, start = wordBefore(text, start)
	}
	if lexicon["order"][word] {
		return true
	}
	end := len(strings.TrimRight(text[:at], "-_"))
	series := text[skipBack(text, end, unicode.IsUpper):end]
	return (series != "" || runeBefore(text, at) == '#') && !announcesPhone(text, at)
}

// chain is the first groups of a run, as far as dashes join them.
func chain(run []group) []group {
	end := slices.IndexFunc(run[1:], func(g group) bool { return !g.link.is("-") || len(g.digits) == nationalDigits })
	if end < 0 {
		return run
	}
	return run[:end+1]
}

// amountSize counts the groups of the amount that begins a run: its thousands, then its decimals.
func amountSize(run []group) int {
	const mostGroups = 8 // or an endless amount would be read again from each of its groups
	size := 1
	for len(run[0].digits) <= 3 && size < min(len(run), mostGroups) && run[size].link.is(",.'") && len(run[size].digits) == 3 {
		size++
	}
	if size == len(run) || size > 1 && run[size].link == run[1].link {
		return size
	}
	if run[size].link.is(",.") && len(run[size].digits) <= 2 {
		size++
	}
	return size
}

func startsWithDate(run []group) bool {
	if len(run) < 3 || !run[1].link.is("/-.") || run[2].link != run[1].link {
		return false
	}
	return isYear(run[0]) && isDayAndMonth(run[1], run[2]) ||
		isDayAndMonth(run[0], run[1]) && (isYear(run[2]) || len(run[2].digits) == 2)
}

// startsWithShortDate reports 13/03 and 03/2016, and so marks such as 10/10 too.
func startsWithShortDate(run []group) bool {
	return len(run) > 1 && run[1].link.is("/") &&
		(isDayAndMonth(run[0], run[1]) || run[0].within(1, 12) && isYear(run[1]))
}

func startsWithTime(run []group) bool {
	return len(run) > 1 && run[1].link.is(":") && run[0].within(0, 24) && len(run[1].digits) == 2 && run[1].within(0, 59)
}

// isCompactDate reports whether eight digits are like 20260313 or 13032026.
func isCompactDate(digits string) bool {
	part := func(from, to int) group { return group{digits: digits[from:to]} }
	return len(digits) == 8 && (isYear(part(0, 4)) && isDayAndMonth(part(4, 6), part(6, 8)) ||
		isDayAndMonth(part(0, 2), part(2, 4)) && isYear(part(4, 8)))
}

func isDayAndMonth(a, b group) bool {
	return a.within(1, 31) && b.within(1, 31) && (a.within(1, 12) || b.within(1, 12))
}

func isYear(g group) bool { return len(g.digits) == 4 && g.digits >= "1930" && g.digits < "2050" }

// within reports whether the group has at most two digits and lies between the bounds.
func (g group) within(low, high int) bool {
	return len(g.digits) <= 2 && low <= g.value() && g.value() <= high
}
