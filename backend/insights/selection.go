package insights

import (
	"context"
	"slices"
	"time"

	"tanda/backend/shop"
)

// Each line of a selection has these marks.
const (
	saleMark    = 1 << iota // it counts in the sales
	commentMark             // its comment counts
	earlierMark             // its comment would count, but is older than the filter's dates
)

// selection is the lines of a snapshot that match a filter.
type selection struct {
	*snapshot
	filter      Filter
	onlyProduct int32 // or anyCode
	onlyProblem int32 // a place in the catalog, or anyCode
	onlyTopic   int   // or 0
	now         time.Time
	narrowed    bool // the filter asks something of the comments
	marks       []uint8
	tooVague    int // lines that match but for an approximate date, which may or may not be within the filter's
}

func (e *Engine) selectLines(ctx context.Context, f Filter) (*selection, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	current, err := e.current(ctx)
	if err != nil {
		return nil, err
	}
	s := &selection{snapshot: current, filter: f, onlyProduct: current.products.find(f.Product), marks: make([]uint8, len(current.id))}
	s.onlyTopic, s.now = current.topics.code(f.Topic), e.db.Now()
	s.onlyProblem, err = current.findProblem(f.Problem)
	if err != nil {
		return nil, err
	}
	if f == (Filter{}) {
		s.markAll()
	} else {
		s.mark()
	}
	return s, nil
}

// findProblem returns the code of the problem that a filter's key counts for.
func (s *snapshot) findProblem(key string) (int32, error) {
	problem, found := s.catalog.Resolve(key)
	switch {
	case key == "":
		return anyCode, nil
	case found:
		return int32(s.catalog.Index(problem.Key)), nil
	case s.catalog.Index(key) >= 0:
		return noCode, nil // retired
	}
	return noCode, shop.Fail(shop.Usage, "ranking.bad_problem", shop.Facts{"Key": key})
}

// markAll is mark for the commonest filter, which asks nothing.
func (s *selection) markAll() {
	for i, counts := range s.counts {
		marks := uint8(saleMark)
		if counts.comment {
			marks |= commentMark
		}
		s.marks[i] = marks
	}
}

func (s *selection) mark() {
	f := s.filter
	dates := newDateRange(f.From, f.To)
	source, branch, channel := s.sources.find(f.Source), s.branches.find(f.Branch), s.channels.find(f.Channel)
	hours, _ := parseHours(f.Hour)
	accepts := s.commentTest()
	s.narrowed = accepts != nil

	for i, day := range s.day {
		precision := s.precision[i]
		if day > dates.touched[precision].to || !matchesCode(source, s.source[i]) || !matchesCode(channel, s.channel[i]) || !matchesCode(branch, s.branch[i]) ||
			f.Weekday != 0 && s.weekdayAt(int32(i)) != f.Weekday || f.Hour != "" && !hours.has(s.hourAt(int32(i))) ||
			f.Stars != 0 && s.stars[i].whole() != f.Stars {
			continue
		}
		var marks uint8
		if matchesCode(s.onlyProduct, s.product[i]) {
			marks = saleMark
		}
		if s.counts[i].comment && (!s.narrowed || accepts(i)) && (s.onlyProduct == anyCode || slices.Contains(s.productsOf(i), s.onlyProduct)) {
			marks |= commentMark
		}
		switch {
		case dates.holds(day, precision):
			s.marks[i] = marks
		case dates.touches(day, precision):
			if marks&commentMark != 0 || marks != 0 && !s.narrowed {
				s.tooVague++
			}
		case marks&commentMark != 0:
			s.marks[i] = earlierMark
		}
	}
	if s.narrowed {
		s.keepCommentedOrders()
	}
}

// commentTest returns what the filter asks of a line's comment, or nil if it asks nothing.
func (s *selection) commentTest() func(line int) bool {
	var tests []func(line int) bool
	ask := func(asked bool, test func(line int) bool) {
		if asked {
			tests = append(tests, test)
		}
	}
	f := s.filter
	texts := s.texts.matching(f)
	tone, mainTone := uint8(slices.Index(toneCodes, f.Tone)), uint8(slices.Index(toneCodes, f.MainTone))
	labelledBy, mentionsBy := uint8(slices.Index(authorCodes, f.LabelledBy)), uint8(slices.Index(authorCodes, f.MentionsBy))
	ask(texts != nil, func(i int) bool { return texts[s.text[i]] })
	ask(f.Topic != "", func(i int) bool { return s.toneAt(i) != noTone })
	ask(f.Tone != "", func(i int) bool { return s.toneAt(i) == tone })
	ask(f.MainTopic != "", func(i int) bool { return s.topics[s.labels[i].topic].Key == f.MainTopic })
	ask(f.MainTone != "", func(i int) bool { return s.labels[i].tone == mainTone })
	ask(f.Problem != "", func(i int) bool { return slices.Contains(s.summaryAt(i).problems, s.onlyProblem) })
	ask(f.LabelledBy != "", func(i int) bool { return s.labels[i].by == labelledBy })
	ask(f.MentionsBy != "", func(i int) bool { return s.summaryAt(i).mentionsBy == mentionsBy })
	ask(f.Labelled, func(i int) bool { return s.labels[i].by != byNobody })
	ask(f.Unlabelled, func(i int) bool { return s.labels[i].by == byNobody })
	ask(f.Rated, func(i int) bool { return s.stars[i] != noStars })
	ask(f.Review, func(i int) bool { return s.labels[i].review })
	if tests == nil {
		return nil
	}
	return func(i int) bool {
		for _, test := range tests {
			if !test(i) {
				return false
			}
		}
		return true
	}
}

// keepCommentedOrders leaves in the sales only the orders with a comment that matched.
func (s *selection) keepCommentedOrders() {
	commented := make([]bool, len(s.baskets.ends))
	for i, marks := range s.marks {
		if marks&commentMark != 0 && s.basket[i] != 0 {
			commented[s.basket[i]] = true
		}
	}
	for i, marks := range s.marks {
		if marks&commentMark == 0 && !commented[s.basket[i]] {
			s.marks[i] &^= saleMark
		}
	}
}

// orderAt is the kind of order that a line stands for in this selection.
func (s *selection) orderAt(i int) orderState {
	if s.onlyProduct == anyCode {
		return s.counts[i].order
	}
	return s.counts[i].productOrder
}

// productsAt returns the products that a line's comment counts for in this selection.
func (s *selection) productsAt(i int) []int32 {
	products := s.productsOf(i)
	if s.onlyProduct == anyCode {
		return products
	}
	at := slices.Index(products, s.onlyProduct)
	return products[at : at+1]
}
