package insights

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// labelInForce is what a comment shows, and the code of its summary.
type labelInForce struct {
	label   label
	summary int32
}

// inForce chooses among the text's annotations and the owner's, which are zero where she gave none.
func (l automaticLabels) inForce(z *summarizer, forComment, forEqualTexts annotation) labelInForce {
	all := shop.Labels[annotation]{OwnerForComment: forComment, OwnerForEqualTexts: forEqualTexts, Claude: l.claude, Rules: l.rules}
	main, author := all.InForce()
	main.review = l.unusable && author != shop.ByOwner
	return labelInForce{main.label, z.code(all)}
}

// loadLabels reads the owner's annotations, and gives each line the label in force and its summary.
func (s *snapshot) loadLabels(ctx context.Context, q store.Querier) error {
	z := &summarizer{s.summarized, &s.stored.automatic.mentions}
	reader := annotationReader{q, s.topics, z.mentions}
	forEqualTexts, err := s.readOwnerLabels(ctx, reader)
	if err != nil {
		return err
	}
	var distinct []labelInForce
	for _, automatic := range s.stored.automatic.distinct.values {
		distinct = append(distinct, automatic.inForce(z, annotation{}, annotation{}))
	}
	ofText := slices.Clone(s.stored.automatic.ofText)
	for text, hers := range forEqualTexts {
		ofText[text], distinct = int32(len(distinct)), append(distinct, s.stored.automatic.of(text).inForce(z, annotation{}, hers))
	}
	s.labels, s.summary = make([]label, len(s.id)), make([]int32, len(s.id))
	for i, text := range s.text {
		l := &distinct[ofText[text]]
		s.labels[i], s.summary[i] = l.label, l.summary
	}
	err = s.loadCorrections(ctx, reader, z, forEqualTexts)
	s.summaries = z.summaries
	s.listContradictions()
	return err
}

// readOwnerLabels returns, by text, her annotations of all equal comments.
func (s *snapshot) readOwnerLabels(ctx context.Context, reader annotationReader) (map[int32]annotation, error) {
	forEqualTexts, compared := map[int32]annotation{}, map[int32]bool{}
	return forEqualTexts, reader.each(ctx, byOwner, "text_id", "owner_labels", func(id int64, a annotation) {
		text := s.texts.code(id)
		if text == 0 { // of a running import
			return
		}
		forEqualTexts[text] = a
		// One label for every equal comment is stored for each spelling, and counts once.
		if alike := s.texts.alike[text]; !compared[alike] && s.stored.automatic.of(text).claude.by == byClaude {
			compared[alike] = true
			s.compareWithClaude(a.label, text)
		}
	})
}

// loadCorrections applies her annotations of single comments. The view corrected_lines says which comment each is for.
func (s *snapshot) loadCorrections(ctx context.Context, reader annotationReader, z *summarizer, forEqualTexts map[int32]annotation) error {
	s.corrected, s.equalCorrected = map[int32]bool{}, map[int32]int{}
	candidates, err := s.commentsOfCorrectedOrders(ctx, reader.q)
	if err != nil {
		return err
	}
	const table = `(SELECT id, corrected_topic AS topic, corrected_tone AS tone, corrected_mentions AS mentions FROM corrected_lines
		WHERE id IN (SELECT value FROM json_each(?)) AND corrected_text IS NOT NULL)`
	return reader.each(ctx, byOwner, "id", table, func(id int64, a annotation) {
		i, _ := slices.BinarySearch(s.id, id)
		text := s.text[i]
		l := s.stored.automatic.of(text).inForce(z, a, forEqualTexts[text])
		s.labels[i], s.summary[i] = l.label, l.summary
		s.corrected[int32(i)] = true
		s.equalCorrected[s.texts.alike[text]]++
		s.compareWithClaude(a.label, text)
	}, store.List(candidates))
}

// commentsOfCorrectedOrders finds their lines in memory, since the database would have to read every line.
func (s *snapshot) commentsOfCorrectedOrders(ctx context.Context, q store.Querier) (lines []int64, err error) {
	keys, err := store.Column[[]byte](ctx, q, "SELECT "+orderKeySQL+" FROM corrections")
	orders := make([]uint64, len(keys))
	for i, key := range keys {
		orders[i] = hashOf(key)
	}
	eachAmong(s.stored.lines.orderKey, orders, func(i int) {
		if s.counts[i].comment {
			lines = append(lines, s.id[i])
		}
	})
	return lines, err
}
