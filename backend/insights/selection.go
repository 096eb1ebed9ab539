package insights

import (
	"context"
	"math"
	"slices"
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
	narrowed    bool  // the filter asks something of the comments
	marks       []uint8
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
	s.mark()
	return s, nil
}

func (s *selection) mark() {
	f := s.filter
	from, to := dayCode(digitsOf([]byte(f.From))), dayCode(math.MaxInt32)
	if f.To != "" {
		from, to = max(from, 1), dayCode(digitsOf([]byte(f.To))) // a line with no date is in no period
	}
	source, channel := s.sources.find(f.Source), s.channels.find(f.Channel)
	accepts := s.commentTest()
	s.narrowed = accepts != nil

	for i, day := range s.day {
		if day > to || !matchesCode(source, s.source[i]) || !matchesCode(channel, s.channel[i]) {
			continue
		}
		if day >= from && matchesCode(s.onlyProduct, s.product[i]) {
			s.marks[i] = saleMark
		}
		if !s.counts[i].comment || s.narrowed && !accepts(i) || s.onlyProduct != anyCode && !slices.Contains(s.productsOf(i), s.onlyProduct) {
			continue
		}
		if day >= from {
			s.marks[i] |= commentMark
		} else {
			s.marks[i] |= earlierMark
		}
	}
	if s.narrowed {
		s.keepCommentedOrders()
	}
}

// commentTest returns what the filter asks of a line's comment, or nil if it asks nothing.
func (s *selection) commentTest() func(line int) bool {
	f := s.filter
	texts, topic := s.texts.matching(f), s.topics.code(f.Topic)
	tone, by := uint8(slices.Index(toneCodes, f.Tone)), uint8(slices.Index(authorCodes, f.LabelledBy))
	if texts == nil && topic == 0 && tone == noTone && by == byNobody && !f.Labelled && !f.Unlabelled && !f.Review {
		return nil
	}
	return func(i int) bool {
		l := s.labels[i]
		return (texts == nil || texts[s.text[i]]) &&
			(topic == 0 || topic == int(l.topic)) && (tone == noTone || tone == l.tone) && (by == byNobody || by == l.by) &&
			(!f.Labelled || l.by != byNobody) && (!f.Unlabelled || l.by == byNobody) && (!f.Review || l.review)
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
