package columns

import (
	"slices"
	"strings"

	"tanda/backend/sheet"
	"tanda/backend/shop"
)

const (
	plainHeaderFields = 4 // a row that names this many fields is a header, even with a figure in it
	sentenceWords     = 5 // a cell this long explains its column, unless it is a form's question
)

// headerClaim is the evidence that a row is the header.
type headerClaim struct {
	fields      int // how many it names; a name that the owner gave counts as two
	overFigures int // its words that stand right above a figure or a date
	width       int
	score       int
	namesSales  bool // it names both a date and an amount
}

// findHeader returns the index of the row with the best claim, or -1 if the data starts at once.
// It also returns the other rows that name a date and an amount, and have figures under them.
func findHeader(rows []sheet.Row, named []string) (at int, others []sheet.Row) {
	if len(rows) == 0 {
		return -1, nil
	}
	widths := make([]int, min(len(rows), titleRows))
	for i := range widths {
		widths[i] = filled(rows[i].Cells)
	}
	usual := slices.Sorted(slices.Values(widths))[len(widths)/2]

	var best headerClaim
	at, aboveData := -1, true
	for i, row := range rows {
		if filled(row.Cells)*2 <= usual { // a title, or a note
			continue
		}
		if i >= titleRows && (hasFigure(row) || i+1 == len(rows) || !hasFigure(rows[i+1])) {
			continue // this far down, only the start of another table matters
		}
		claim := claimOf(rows[i:], named)
		if hasFigure(row) && !claim.outweighsFigures() {
			aboveData = aboveData && claim.width < usual
			continue
		}
		if claim.namesSales && claim.overFigures >= 2 {
			others = append(others, row)
		}
		if i < titleRows && (aboveData && at < 0 || claim.beats(best, aboveData)) {
			at, best = i, claim
		}
	}
	return at, slices.DeleteFunc(others, func(row sheet.Row) bool { return at >= 0 && row.Number == rows[at].Number })
}

// outweighsFigures tells a header with sums typed beside it from a row of data.
func (c headerClaim) outweighsFigures() bool {
	return c.fields >= plainHeaderFields || c.fields >= 2 && c.overFigures >= 2
}

// beats compares a row with one above it. Once data has come between them, only naming more fields will do,
// so that a header that repeats never costs the rows above it.
func (c headerClaim) beats(upper headerClaim, aboveData bool) bool {
	switch {
	case !aboveData:
		return c.fields > max(upper.fields, 1)
	case c.width > upper.width:
		return c.score >= upper.score
	default: // in a table of nothing but words, a row may name a field by chance
		return c.score > upper.score && (c.fields > 1 || c.overFigures > 1)
	}
}

// claimOf weighs the first of the rows.
func claimOf(rows []sheet.Row, named []string) headerClaim {
	weights, cells := tableWords().Header, rows[0].Cells
	claim, byField := headerClaim{width: filled(cells)}, map[shop.Field]int{}
	for column, cell := range cells {
		if cell.Kind != sheet.Text || isFigureOrDate(cell) {
			continue
		}
		if len(rows) > 1 && isFigureOrDate(cellAt(rows[1], column)) {
			claim.overFigures++
		}
		header := foldedHeaderOf(cell.Text)
		for field := range headerWords().Fields {
			if header.score(field) > 0 {
				byField[field] = max(byField[field], nameWeight(cell.Text, field))
			}
		}
	}
	claim.fields, claim.score = len(byField), claim.overFigures*weights.OverFigure
	claim.namesSales = byField[shop.FieldDate] > 0 && byField[shop.FieldTotal] > 0
	for _, weight := range byField {
		claim.score += weight
	}
	for _, name := range named {
		if name != "" && slices.ContainsFunc(cells, func(c sheet.Cell) bool { return SameHeader(name, c.String()) }) {
			claim.fields, claim.score = claim.fields+2, claim.score+weights.Chosen
		}
	}
	return claim
}

func hasFigure(row sheet.Row) bool { return slices.ContainsFunc(row.Cells, isFigureOrDate) }

func nameWeight(header string, field shop.Field) int {
	switch weights := tableWords().Header; {
	case headerWords().Fields[field].Names.has(bareHeader(header)):
		return weights.Name
	case len(strings.Fields(header)) >= sentenceWords && !strings.Contains(header, "?"):
		return weights.Explanation
	default:
		return weights.Word
	}
}
