package store

import (
	"context"
	"slices"
)

// markSources gives, for each mark, the rows whose text_id has it.
var markSources = [...]struct {
	mark         textMarks
	table, where string
}{
	{labelledByOwner, "owner_labels", "true"},
	{paid, "claude_labels", "true"},
	{outdated, "claude_labels", "revision IN (SELECT revision FROM prompts EXCEPT " + upToDateRevisions + ")"},
	{beforeMentions, "claude_labels", "revision IN (SELECT revision FROM prompts WHERE problems = '')"},
	{everSent, "requests", "true"},
	{awaitingAnswer, "requests", "outcome = 'pending'"},
	{consented, "consents", "true"},
}

// isCorrected is the condition that a correction applies to the line l. The two lists rule out nearly every line,
// and cost less than the view's join.
const isCorrected = `number IN (SELECT number FROM corrections) AND scope IN (SELECT scope FROM corrections)
	AND (SELECT corrected_text IS NOT NULL FROM corrected_lines WHERE id = l.id)`

// textsHalf is what one reader adds to a base. All its lists but chars are of the ids of texts.
type textsHalf struct {
	base             textStates // the earlier states, or none if one of their lines has changed
	orders, lastLine int64

	ids, chars          []int64 // of the texts that the base lacks, in order
	comments, corrected []int64 // one for each comment that the base lacks, and for each that she has corrected
	marked              [len(markSources)][]int64
}

// readTextStates takes from earlier states, which may be empty, the lengths and the counts of comments that still hold.
// Corrections and marks are always read anew.
func readTextStates(ctx context.Context, db *DB, earlier textStates) (textStates, error) {
	halves, err := InHalves(ctx, db, func(half Half) (read textsHalf, err error) {
		if err = read.chooseBase(ctx, half, earlier); err == nil {
			err = read.fill(ctx, half)
		}
		return read, err
	})
	if err != nil {
		return textStates{}, err
	}
	base := halves[0].base
	t := textStates{ids: slices.Concat(base.ids, halves[0].ids, halves[1].ids), orders: halves[0].orders, lastLine: halves[0].lastLine}
	t.states = make([]textState, 0, len(t.ids))
	for _, state := range base.states {
		t.states = append(t.states, textState{comments: state.comments, chars: state.chars})
	}
	for _, half := range halves {
		for _, chars := range half.chars {
			t.states = append(t.states, textState{chars: int16(chars)})
		}
	}
	for _, half := range halves {
		half.addTo(t)
	}
	return t, nil
}

func (h *textsHalf) chooseBase(ctx context.Context, half Half, earlier textStates) error {
	h.orders = half.revisions.Orders
	changes, complete, err := ChangesSince(ctx, half, earlier.orders, h.orders)
	if err != nil {
		return err
	}
	if complete && (len(changes.Lines) == 0 || changes.Lines[0][0] > earlier.lastLine) {
		h.base = earlier
	}
	return One(ctx, half, []any{&h.lastLine}, "SELECT coalesce(max(id), 0) FROM lines")
}

func (h *textsHalf) fill(ctx context.Context, half Half) error {
	// SQLite reads a range of ids in their order.
	err := One(ctx, half, []any{scanIntegers(&h.ids), scanIntegers(&h.chars)},
		"SELECT json_group_array(id), json_group_array("+sentChars+") FROM texts WHERE "+half.hasAfter("id", "texts", h.base.lastText()))
	if err != nil {
		return err
	}
	if err := h.readComments(ctx, half); err != nil {
		return err
	}
	for i, source := range markSources {
		query := "SELECT json_group_array(text_id) FROM " + source.table + " WHERE " + half.Has("text_id", "texts") + " AND " + source.where
		if err := One(ctx, half, []any{scanIntegers(&h.marked[i])}, query); err != nil {
			return err
		}
	}
	return nil
}

func (h *textsHalf) readComments(ctx context.Context, half Half) error {
	err := One(ctx, half, []any{scanIntegers(&h.comments), scanIntegers(&h.corrected)}, `
		SELECT json_group_array(text_id), json_group_array(text_id) FILTER (WHERE `+isCorrected+`)
		FROM lines l WHERE `+half.hasAfter("id", "lines", h.base.lastLine)+` AND counts_comment AND text_id > 0`)
	if err != nil || h.base.lastLine == 0 {
		return err
	}
	inBase, err := Column[int64](ctx, half,
		"SELECT text_id FROM lines l WHERE "+half.Has("id", "lines")+" AND "+isCorrected+" AND counts_comment AND +id <= ?", h.base.lastLine)
	h.corrected = append(h.corrected, inBase...)
	return err
}

func (h *textsHalf) addTo(t textStates) {
	for _, id := range h.comments {
		t.of(id).comments++
	}
	for _, id := range h.corrected {
		t.of(id).corrected++
	}
	for i, source := range markSources {
		for _, id := range h.marked[i] {
			t.of(id).marks |= source.mark
		}
	}
}
