package columns

import (
	"math"
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

// sign says how far a column shows something that bears on a guess, from 0 to 1.
type sign func(guess) float64

// signs has each sign under the name that weights.toml gives it.
var signs = map[string]sign{
	"always": func(guess) float64 { return 1 },
	"unlike": when(func(g guess) bool { return !g.fits(g.field) }),

	// A few gaps are usual, so they count for little.
	"empty":    func(g guess) float64 { return (1 - g.fullness) * (1 - g.fullness) },
	"blank":    when(func(g guess) bool { return len(g.values) == 0 }),
	"constant": when(func(g guess) bool { return g.distinct == 1 && len(g.values) >= fewValues }),
	"varied":   when(func(g guess) bool { return g.distinct > mostChoices && g.distinct*5 >= len(g.values)*4 }),
	"choices":  when(guess.holdsChoices),

	"dates":    cells(givesDate),
	"codes":    cells(func(c sheet.Cell) bool { return isCode(c) || allDigits(c.String()) }),
	"prose":    cells(isSentence),
	"stars":    cells(isStars),
	"grades":   when(guess.holdsGrades),
	"currency": when(func(g guess) bool { return g.share(hasCurrencySign) >= mostly }),
	"zeros":    when(func(g guess) bool { return g.shareOfAmounts(func(n float64) bool { return n == 0 }) >= mostly }),
	"negative": when(func(g guess) bool { return g.shareOfAmounts(func(n float64) bool { return n < 0 }) >= mostly }),

	"line_counter": when(func(g guess) bool { return headerWords().Counters.has(g.header.whole) && g.countsLines() }),
	"labels":       when(guess.holdsLabels),
	"foreign_id":   when(func(g guess) bool { return !g.identifiesReviews() }),

	"channels":    when(func(g guess) bool { return g.suggests(shop.FieldChannel) }),
	"other_place": when(func(g guess) bool { return g.namesSomePlace() && !g.holdsBranches() }),
	"home_town":   when(func(g guess) bool { return g.namesSomePlace() && !g.holdsReviewedPlaces() }),
	"titled":      when(func(g guess) bool { return g.names[shop.FieldTitle] > 0 }),

	"rightward": func(g guess) float64 { return min(float64(g.index)/maxHandMadeColumns, 1) }, // a total follows its terms
	"money":     cells(isMoney),
	"counts": when(func(g guess) bool {
		return g.share(isMoney) == 0 && (g.shareOfAmounts(isCount) >= mostly || g.countsLines())
	}),
	"opinions":  cells(isOpinion),
	"addresses": cells(isAddress),

	"product": plays(product), "unit_price": plays(unitPrice), "multiplier": plays(multiplier),
	"sum": plays(sum), "discounted": plays(discounted), "before_discount": plays(beforeDiscount),
	"remainder": plays(remainder), "order_sum": plays(orderSum),
	"balance": plays(balance), "money_in": plays(moneyIn), "money_out": plays(moneyOut),
}

const (
	fewValues   = 5 // with fewer, a pattern in them may be chance
	mostChoices = 8 // of a multiple-choice question
)

func when(is func(guess) bool) sign {
	return func(g guess) float64 {
		if is(g) {
			return 1
		}
		return 0
	}
}

func cells(is func(sheet.Cell) bool) sign { return func(g guess) float64 { return g.share(is) } }

func plays(r role) sign { return when(func(g guess) bool { return slices.Contains(g.roles, r) }) }

func hasCurrencySign(cell sheet.Cell) bool { return strings.ContainsFunc(cell.Text, isCurrencySign) }

// holdsChoices reports a few answers that come again and again, as those of a multiple-choice question do.
func (p *profile) holdsChoices() bool {
	return len(p.values) >= fewValues && p.distinct <= mostChoices && len(p.values) >= 3*p.distinct
}

// holdsLabels reports words that repeat, such as products under "Pedido". An id made of letters alone does not,
// or only on the lines of its own order, which stand together.
func (p *profile) holdsLabels() bool {
	worded := p.share(func(c sheet.Cell) bool {
		return c.Kind == sheet.Text && (!strings.ContainsFunc(c.Text, isDigit) || strings.Contains(strings.TrimSpace(c.Text), " "))
	})
	runs := len(slices.CompactFunc(slices.Clone(p.values), func(a, b sheet.Cell) bool { return a.Text == b.Text }))
	return worded >= mostly && len(p.values) >= fewValues && (runs*2 > p.distinct*3 || len(p.values) >= fewValues*p.distinct)
}

// countsLines reports 1, 2, 3, which may start over.
func (p *profile) countsLines() bool {
	numbers := slices.DeleteFunc(slices.Clone(p.amounts), math.IsNaN)
	if len(numbers) < 3 || numbers[0] > 1 {
		return false
	}
	for i, number := range numbers[1:] {
		if number != numbers[i]+1 && number != 1 {
			return false
		}
	}
	return true
}

// identifiesReviews tells a review's own id from that of its order, its author or its place in a scrape.
func (p *profile) identifiesReviews() bool {
	return headerWords().ReviewIDs.has(p.header.whole) && !p.countsLines() ||
		p.header.whole == "id" && p.distinct == len(p.values) && !p.countsLines()
}
