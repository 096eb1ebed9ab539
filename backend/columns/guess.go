package columns

import (
	"cmp"
	"maps"
	"slices"

	"tanda/backend/shop"
)

// A wider table is some program's export. Its columns with unknown names are not guessed from their values.
const maxHandMadeColumns = 20

// guess is one thing that a column might be.
type guess struct {
	*profile
	field shop.Field
	name  int // what its header is worth; 0 if only its values suggest the field
	score int
}

// weigh returns everything that each column might be in rows of that kind, best first.
func weigh(columns []*profile, kind shop.Kind) []guess {
	var all []guess
	fields := slices.Sorted(maps.Keys(headerWords().Fields))
	for _, column := range columns {
		guesses := column.byHeader(fields, kind)
		if len(guesses) == 0 && (len(columns) <= maxHandMadeColumns || len(column.roles) > 0) {
			guesses = column.byValues(fields, kind)
		}
		all = append(all, guesses...)
	}
	slices.SortStableFunc(all, func(a, b guess) int { return cmp.Compare(b.score, a.score) })
	return all
}

// byHeader returns the fields that the header names and the values bear out.
func (p *profile) byHeader(fields []shop.Field, kind shop.Kind) (guesses []guess) {
	for _, field := range fields {
		if name := p.names[field]; name > 0 {
			if g := p.guess(field, name, kind); g.score > 0 {
				guesses = append(guesses, g)
			}
		}
	}
	return guesses
}

// byValues also returns guesses too poor to be taken, which may still be worth a question.
func (p *profile) byValues(fields []shop.Field, kind shop.Kind) (guesses []guess) {
	if len(p.values) == 0 || headerWords().Private.within(p.header.whole) {
		return nil
	}
	for _, field := range fields {
		if !p.header.rulesOut(field) && p.suggests(field) {
			guesses = append(guesses, p.guess(field, 0, kind))
		}
	}
	return guesses
}

func (p *profile) guess(field shop.Field, name int, kind shop.Kind) guess {
	g := guess{profile: p, field: field, name: name, score: name}
	tables := []signWeights{weights().Fields[field], weights().Kinds[kind][field]}
	if name == 0 {
		tables = append(tables, weights().Unnamed[field])
	}
	for _, table := range tables {
		for sign, weight := range table {
			g.score += int(weight * signs[sign](g)) // whole, so that the order of adding cannot break a tie
		}
	}
	return g
}
