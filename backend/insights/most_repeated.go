package insights

import (
	"context"
	"slices"

	"tanda/backend/shop"
	"tanda/backend/store"
)

// mostRepeated returns what customers say again and again.
func (s *selection) mostRepeated(ctx context.Context, q store.Querier) (complaints, praise, suggestions []Repeated, err error) {
	const complaint, compliment, suggestion, most = 0, 1, 2, 10
	repeated, placeOf := s.repeatedTexts()
	counts, suggestionTopic := make([][3]int32, len(repeated)), s.topics.code(shop.TopicSuggestion)
	for i, marks := range s.marks {
		place := placeOf[s.text[i]]
		if place == 0 || marks&commentMark == 0 {
			continue
		}
		count := &counts[place]
		switch s.toneAt(i) {
		case negativeTone:
			count[complaint]++
		case positiveTone:
			count[compliment]++
		}
		if slices.ContainsFunc(s.topicsAt(i), func(said topicTone) bool { return int(said.topic) == suggestionTopic }) {
			count[suggestion]++
		}
	}

	filters := [3]Filter{s.filter, s.filter, s.filter.about(shop.TopicSuggestion)}
	filters[complaint].Tone, filters[compliment].Tone = shop.Negative, shop.Positive
	var lists [3][]Repeated
	var ids []int64
	for kind, filter := range filters {
		for _, code := range topCodes(len(counts), most,
			func(code int32) bool { return counts[code][kind] > 1 },
			func(a, b int32) int { return int(counts[b][kind] - counts[a][kind]) }) {
			filter.Alike = s.texts.ids[repeated[code]]
			lists[kind], ids = append(lists[kind], Repeated{Count: int(counts[code][kind]), Filter: filter}), append(ids, filter.Alike)
		}
	}
	bodies, err := bodiesByID(ctx, q, ids)
	for _, list := range lists {
		for i := range list {
			list[i].Text = bodies[list[i].Filter.Alike]
		}
	}
	return lists[complaint], lists[compliment], lists[suggestion], err
}

// repeatedTexts lists, from place 1 on, the alike codes that several orders say. It also returns each text's place there.
func (l *lineTable) repeatedTexts() (repeated, placeOf []int32) {
	repeated, placeOf = []int32{0}, make([]int32, len(l.texts.alike))
	for text, alike := range l.texts.alike {
		if text != 0 && l.textUses[text] > 1 {
			placeOf[text], repeated = int32(len(repeated)), append(repeated, alike)
		}
		placeOf[text] = placeOf[alike]
	}
	return repeated, placeOf
}
