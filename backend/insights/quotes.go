package insights

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tanda/backend/shop"
)

const (
	mostQuotes     = 3
	mostCandidates = 12
	shortestQuote  = 4   // words; a shorter one says little more than the problem's name
	longestQuote   = 160 // characters
)

// quoteCandidates are the first lines offered whose comments differ.
type quoteCandidates struct {
	lines, alike []int32
}

func (c *quoteCandidates) isFull() bool { return len(c.lines) == mostCandidates }

func (c *quoteCandidates) offer(s *snapshot, i int32) {
	if c.isFull() {
		return
	}
	if alike := s.texts.alike[s.text[i]]; !slices.Contains(c.alike, alike) {
		c.lines, c.alike = append(c.lines, i), append(c.alike, alike)
	}
}

// quotable is what one comment offers to quote.
type quotable struct {
	text      string
	words     []string // folded
	clause    bool     // the text is a mention's clause, and not the whole comment for want of one
	textID    int64
	day       dayCode
	precision shop.DatePrecision
}

// quotables returns, for each line, the longest clause among its wanted mentions, or else its whole comment.
func (s *snapshot) quotables(stored map[int32]storedComment, lines []int32, wanted func(shop.Mention) bool) []quotable {
	var found []quotable
	for _, i := range lines {
		comment, clause := stored[i], ""
		for _, m := range comment.mentions {
			if quote := m.Quote(comment.text); wanted(m) && len(quote) > len(clause) {
				clause = quote
			}
		}
		text := strings.TrimSpace(cmp.Or(clause, comment.text))
		words := strings.FieldsFunc(string(shop.AppendFolded(nil, []byte(text))), func(r rune) bool { return !unicode.IsLetter(r) })
		if text != "" {
			found = append(found, quotable{text, words, clause != "", s.texts.ids[s.text[i]], s.day[i], precisions[s.precision[i]]})
		}
	}
	return found
}

// flaws counts the reasons to prefer another quote, the gravest counting most.
func (q quotable) flaws(chosen []quotable) (flaws int) {
	if !q.clause {
		flaws += 4
	}
	if slices.ContainsFunc(chosen, q.echoes) {
		flaws += 2
	}
	if len(q.words) < shortestQuote || utf8.RuneCountInString(q.text) > longestQuote {
		flaws++
	}
	return flaws
}

// echoes reports whether two thirds of the quote's words are in the other too.
func (q quotable) echoes(other quotable) bool {
	shared := 0
	for _, word := range q.words[:min(len(q.words), longestQuote)] {
		if slices.Contains(other.words[:min(len(other.words), longestQuote)], word) {
			shared++
		}
	}
	return 3*shared >= 2*len(q.words)
}

// chooseQuotes takes from candidates, which come newest first, the newest with the fewest flaws. It returns them newest first.
func chooseQuotes(candidates []quotable, keepNewest bool, filter Filter) []Quote {
	var chosen []quotable
	for len(chosen) < mostQuotes && len(candidates) > 0 {
		best := candidates[0]
		if !keepNewest || len(chosen) > 0 {
			best = slices.MinFunc(candidates, func(a, b quotable) int { return a.flaws(chosen) - b.flaws(chosen) })
		}
		chosen = append(chosen, best)
		candidates = slices.DeleteFunc(candidates, func(q quotable) bool { return slices.Equal(q.words, best.words) })
	}
	slices.SortStableFunc(chosen, func(a, b quotable) int { return cmp.Compare(b.day, a.day) })
	quotes := make([]Quote, len(chosen))
	for i, q := range chosen {
		filter.Text = q.textID
		quotes[i] = Quote{Text: shorten(q.text), Date: q.day.String(), Precision: q.precision, Filter: filter}
	}
	return quotes
}

// shorten cuts a long text after a whole word.
func shorten(text string) string {
	if utf8.RuneCountInString(text) <= longestQuote {
		return text
	}
	start := string([]rune(text)[:longestQuote])
	if space := strings.LastIndexFunc(start, unicode.IsSpace); space > 0 {
		start = start[:space]
	}
	return start + "…"
}
