package privacy

import (
	"slices"
	"strconv"
	"strings"
)

// candidate is a series of groups that may be one phone.
type candidate struct {
	groups    []group
	plus      bool
	announced bool // by a word such as "cel"
}

// Scores of the kinds of candidate. Each digit adds one, so that of two alike the longer wins.
const (
	localScore         = 30
	doubtfulScore      = 50
	nationalScore      = 70
	wellGroupedBonus   = 30
	cityBonus          = 5
	internationalScore = 130
)

// score is positive if the candidate should be removed, and higher the more it is like a phone.
func (c candidate) score() int {
	if countDigits(c.groups) < fewestDigits {
		return 0
	}
	digits := digitsOf(c.groups)
	score := c.kindScore(digits)
	if score == 0 {
		return 0
	}
	for _, g := range c.groups {
		score -= int(g.penalty)
	}
	if c.hasStrayEnd() {
		score -= 10
	}
	return score + min(len(digits), mostDigits)
}

func (c candidate) kindScore(digits string) int {
	switch {
	case c.plus && isNational(digits) && len(digits) > nationalDigits:
		return internationalScore + wellGroupedBonus
	case c.plus && len(digits) <= mostDigits && !c.hasSign(",:|\n"):
		return internationalScore
	case !c.announced && (c.isSeries() && !isInCity(digits) || c.isAddress()):
		return 0
	case isNational(digits):
		return c.nationalScore(digits)
	case c.isListed() && !c.announced:
		return 0
	case isDialledAbroad(digits):
		return nationalScore + wellGroupedBonus/2
	case len(digits) > mostDigits:
		return localScore
	case len(digits) > 8:
		return doubtfulScore
	case c.announced || c.isLocal(digits):
		return localScore
	}
	return 0
}

func (c candidate) nationalScore(digits string) int {
	score := nationalScore
	wellGrouped := shapes["national"][grouping(c.groups, len(digits)-nationalDigits)]
	if wellGrouped {
		score += wellGroupedBonus
	}
	inCity := isInCity(digits)
	if inCity {
		score += cityBonus
	}
	if c.isListed() {
		if !c.announced && !inCity && (!wellGrouped || len(c.groups) > 3) {
			return 0
		}
		score -= wellGroupedBonus
	}
	return score
}

func (c candidate) isLocal(digits string) bool {
	if c.isDictated() {
		return true
	}
	round := len(c.groups) == 1 && strings.HasSuffix(digits, "0000")
	return shapes["local"][grouping(c.groups, 0)] && !round && !isCompactDate(digits)
}

// isNational reports ten digits that could be a phone, perhaps after a known prefix.
func isNational(digits string) bool {
	extra := len(digits) - nationalDigits
	return extra >= 0 && digits[extra] >= '2' && (extra == 0 || shapes["prefix"][digits[:extra]])
}

func isInCity(digits string) bool {
	return isNational(digits) && shapes["city"][digits[len(digits)-nationalDigits:][:2]]
}

// isDialledAbroad reports an international number with 00 for its plus.
func isDialledAbroad(digits string) bool {
	number, ok := strings.CutPrefix(digits, "00")
	return ok && len(number) >= nationalDigits && len(number) <= mostDigits && number[0] != '0'
}

// grouping writes the sizes of the groups as in "2-4-4", leaving out the first skipped digits.
func grouping(groups []group, skipped int) string {
	var sizes []byte
	for _, g := range groups {
		if size := len(g.digits) - skipped; size > 0 {
			sizes = strconv.AppendInt(append(sizes, '-'), int64(size), 10)
		}
		skipped = max(skipped-len(g.digits), 0)
	}
	return string(sizes[1:])
}

// isSeries reports rising numbers of a kind: a range of prices, years, days or sizes.
func (c candidate) isSeries() bool {
	round, years, days := true, true, true
	for i, g := range c.groups {
		if i > 0 && g.value() <= c.groups[i-1].value() {
			return false
		}
		round = round && len(g.digits) <= 5 && g.value()%5 == 0 && (len(g.digits) < 4 || g.value()%50 == 0)
		years = years && isYear(g)
		days = days && g.within(1, 31)
	}
	return len(c.groups) > 1 && (round || years || days)
}

// isAddress reports a street number and its postcode.
func (c candidate) isAddress() bool {
	street, postcode := c.groups[0], c.groups[len(c.groups)-1]
	return len(c.groups) == 2 && len(street.digits) <= 4 && street.digits[0] != '0' &&
		len(postcode.digits) == postcodeDigits && postcode.link.spaced
}

// isListed reports punctuation that more often parts numbers than groups one.
func (c candidate) isListed() bool {
	fullStop := slices.ContainsFunc(c.groups[1:], func(g group) bool { return g.link == link{'.', true} })
	return (fullStop || c.hasSign(",:/'|\n")) && !c.isDictated()
}

// isDictated reports a number given mostly in words.
func (c candidate) isDictated() bool {
	spelled := 0
	for _, g := range c.groups {
		if g.spelled {
			spelled++
		}
	}
	return spelled >= 3
}

func (c candidate) hasSign(signs string) bool {
	return slices.ContainsFunc(c.groups[1:], func(g group) bool { return strings.ContainsRune(signs, g.link.sign) })
}

// hasStrayEnd reports a last group that breaks the rhythm, like the 2 of "+376 312345 2 conchas".
func (c candidate) hasStrayEnd() bool {
	if len(c.groups) < 2 {
		return false
	}
	before, last := c.groups[len(c.groups)-2], c.groups[len(c.groups)-1]
	return last.link.spaced && (last.spelled && !c.isDictated() || len(before.digits) > 2*len(last.digits) && len(last.digits) <= 2)
}
