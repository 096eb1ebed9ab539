package store

import (
	"context"
	"slices"
)

// textState is what decides whether a text may be sent, and at what price.
type textState struct {
	length   int32
	comments int32 // that count, and that she has not corrected
	marks    textMarks
}

type textMarks uint8

const (
	labelledByOwner textMarks = 1 << iota
	paid
	outdated       // paid for under other topics or another description, or before mentions
	beforeMentions // paid for when Claude was asked no mentions
	everSent
	awaitingAnswer
	consented
)

// markSources gives, for each mark, the rows whose text_id has it.
var markSources = []struct {
	mark         textMarks
	table, where string
}{
	{labelledByOwner, "owner_labels", "true"},
	{paid, "claude_labels", "true"},
	{outdated, "claude_labels", "revision NOT IN (" + upToDateRevisions + ")"},
	{beforeMentions, "claude_labels", "revision IN (SELECT revision FROM prompts WHERE problems = '')"},
	{everSent, "requests", "true"},
	{awaitingAnswer, "requests", "outcome = 'pending'"},
	{consented, "consents", "true"},
}

func (s textState) has(marks textMarks) bool { return s.marks&marks != 0 }

// open reports whether the view open_comments has the text.
func (s textState) open() bool { return s.comments > 0 && !s.has(labelledByOwner) }

// textStates is every text, by ascending id. Lines have no index on their text, so SQLite would have to sort
// them all to count each text's comments, which takes several times as long as counting them here.
type textStates struct {
	ids    []int64
	states []textState
}

// of returns the state of a text, or a spare one if there is no such text.
func (t textStates) of(id int64) *textState {
	if len(t.ids) > 0 { // ids seldom have gaps
		if at := id - t.ids[0]; at >= 0 && at < int64(len(t.ids)) && t.ids[at] == id {
			return &t.states[at]
		}
	}
	if at, found := slices.BinarySearch(t.ids, id); found {
		return &t.states[at]
	}
	return new(textState)
}

// notCorrected is the condition that no correction applies to the line l. The two lists settle it for nearly every line,
// and cost less than the view's join.
const notCorrected = `iif(number IN (SELECT number FROM corrections) AND scope IN (SELECT scope FROM corrections),
	(SELECT corrected_text IS NULL FROM corrected_lines WHERE id = l.id), true)`

func readTextStates(ctx context.Context, db *DB) (textStates, error) {
	type part struct {
		textStates
		comments []int64 // the text of each
	}
	parts, err := InHalves(ctx, db, func(half Half) (p part, err error) {
		if p.textStates, err = readMarkedTexts(ctx, half); err != nil {
			return p, err
		}
		err = One(ctx, half, []any{scanIntegers(&p.comments)},
			"SELECT group_concat(text_id) FROM lines l WHERE "+half.Has("id", "lines")+" AND counts_comment AND "+notCorrected)
		return p, err
	})
	texts := textStates{slices.Concat(parts[0].ids, parts[1].ids), slices.Concat(parts[0].states, parts[1].states)}
	for _, p := range parts {
		for _, id := range p.comments {
			texts.of(id).comments++
		}
	}
	return texts, err
}

// readMarkedTexts reads half of the texts, with all of their state but the comments.
func readMarkedTexts(ctx context.Context, half Half) (texts textStates, err error) {
	var lengths []int64
	err = One(ctx, half, []any{scanIntegers(&texts.ids), scanIntegers(&lengths)}, // a range of ids is read in their order
		"SELECT group_concat(id), group_concat(length(body)) FROM texts WHERE "+half.Has("id", "texts"))
	if err != nil {
		return texts, err
	}
	texts.states = make([]textState, len(texts.ids))
	for at, length := range lengths {
		texts.states[at].length = int32(length)
	}
	for _, source := range markSources {
		var marked []int64
		query := "SELECT group_concat(text_id) FROM " + source.table + " WHERE " + half.Has("text_id", "texts") + " AND " + source.where
		if err := One(ctx, half, []any{scanIntegers(&marked)}, query); err != nil {
			return texts, err
		}
		for _, id := range marked {
			texts.of(id).marks |= source.mark
		}
	}
	return texts, nil
}
