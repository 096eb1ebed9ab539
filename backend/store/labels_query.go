package store

import (
	"cmp"
	"context"
	"fmt"
)

const (
	sentLength  = 2000 // characters of a comment that are sent
	shortLength = 120  // characters of a comment that needs no more than the usual tokens
)

// The SQL for the part of a text's body that is sent, and for its characters.
var (
	sentBody  = fmt.Sprintf("substr(body, 1, %d)", sentLength)
	sentChars = fmt.Sprintf("min(length(body), %d)", sentLength)
)

// TextQuery selects among the texts that may be sent: in a comment that counts, not paid for, and awaiting no answer.
type TextQuery struct {
	Limit     int   // at most this many, evenly spread; 0 for all
	Through   int64 // none with a later id
	Relabel   bool  // also those paid for under other topics or another description, or before mentions
	NeverSent bool  // none that was ever in a batch
}

// admits reports whether the query could select a text, before its Limit.
func (q TextQuery) admits(id int64, text textState) bool {
	return id <= q.Through && text.open() && !text.has(awaitingAnswer) &&
		(!text.has(paid) || q.Relabel && text.has(outdated)) && (!q.NeverSent || !text.has(everSent))
}

// Size is what the price of some texts depends on.
type Size struct {
	Texts      int
	Chars      int // that would be sent
	ExtraChars int // of those, the ones past shortLength in each text
}

// Plus is the size of both together.
func (s Size) Plus(more Size) Size {
	return Size{s.Texts + more.Texts, s.Chars + more.Chars, s.ExtraChars + more.ExtraChars}
}

// sizeColumns is the SQL for the Size of the texts in a query.
var sizeColumns = "count(*), coalesce(sum(" + sentChars + "), 0), coalesce(sum(" + extraChars("length(body)") + "), 0)"

// Workload is how much there is to send.
type Workload struct {
	Size
	Through        int64   // the newest text that was considered
	IDs            []int64 // of the texts, in ascending order
	Comments       int
	Consented      int // texts that already wait in the queue
	Outdated       int // texts that were paid for under another prompt
	BeforeMentions int // of those, the ones for which Claude was asked no mentions
}

func (w *Workload) add(id int64, text textState) {
	w.IDs, w.Comments = append(w.IDs, id), w.Comments+int(text.comments-text.corrected)
	w.Size = w.Plus(Size{Texts: 1, Chars: int(text.chars), ExtraChars: max(0, int(text.chars)-shortLength)})
	if text.has(consented) {
		w.Consented++
	}
	if text.has(outdated) {
		w.Outdated++
	}
	if text.has(beforeMentions) {
		w.BeforeMentions++
	}
}

// Measure counts the selected texts. If Through is 0, it considers all that exist now.
func (l Labels) Measure(ctx context.Context, query TextQuery) (Workload, error) {
	texts, err := readTextStates(ctx, l.db, textStates{})
	return texts.measure(query), l.db.explain(err)
}

// MeasureCached is Measure with a cache, for a screen that polls. It leaves out Consented, and may leave out what a
// running import has stored.
func (l Labels) MeasureCached(ctx context.Context, query TextQuery) (Workload, error) {
	texts, err := l.db.texts.get(ctx, l.db, func(earlier textStates) (textStates, error) { return readTextStates(ctx, l.db, earlier) })
	w := texts.measure(query)
	w.Consented = 0
	return w, err
}

func (t textStates) measure(query TextQuery) Workload {
	query.Through = cmp.Or(query.Through, t.lastText())
	var admitted []int
	for at, id := range t.ids {
		if query.admits(id, t.states[at]) {
			admitted = append(admitted, at)
		}
	}
	w, among := Workload{Through: query.Through}, len(admitted)
	wanted := min(cmp.Or(query.Limit, among), among)
	for n, at := range admitted {
		if (n+1)*wanted/among > n*wanted/among {
			w.add(t.ids[at], t.states[at])
		}
	}
	return w
}

// Bodies returns those texts, cut as they would be sent.
func (l Labels) Bodies(ctx context.Context, texts []int64) ([]string, error) {
	bodies, err := Column[string](ctx, l.db.readers,
		"SELECT "+sentBody+" FROM texts WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", List(texts))
	return bodies, l.db.explain(err)
}

// extraChars is the SQL for how many of the characters sent exceed a short comment.
func extraChars(length string) string {
	return fmt.Sprintf("max(0, min(%s, %d) - %d)", length, sentLength, shortLength)
}
