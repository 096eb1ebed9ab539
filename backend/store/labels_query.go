package store

import (
	"context"
	"database/sql"
	"slices"
)

const (
	sentLength  = "2000" // characters of a comment that are sent
	shortLength = "120"  // characters of a comment that needs no more than the usual tokens
)

// TextQuery selects among the texts that may be sent: in a comment that counts, not paid for, and awaiting no answer.
type TextQuery struct {
	Limit     int   // at most this many, evenly spread; 0 for all
	Through   int64 // none with a later id
	Relabel   bool  // also those paid for under other topics or another description, or before mentions
	NeverSent bool  // none that was ever in a batch
}

// selectedTexts opens a query with the table selected(text_id, comments).
const selectedTexts = `WITH sendable AS (
	SELECT o.text_id, comments
	FROM (SELECT text_id, count(*) AS comments FROM open_comments WHERE text_id <= :through GROUP BY text_id) o
	LEFT JOIN claude_labels a ON a.text_id = o.text_id
		AND (NOT :relabel OR a.revision IN (` + upToDateRevisions + `))
	LEFT JOIN requests r ON r.text_id = o.text_id AND (:never_sent OR r.outcome = 'pending')
	WHERE a.text_id IS NULL AND r.text_id IS NULL
), selected AS (
	SELECT text_id, comments FROM sendable WHERE :limit = 0
	UNION ALL
	SELECT text_id, comments FROM (
		SELECT *, row_number() OVER (ORDER BY text_id) AS n, count(*) OVER () AS among FROM sendable WHERE :limit > 0)
	WHERE n * :limit / among > (n - 1) * :limit / among
) `

func (q TextQuery) args(more ...any) []any {
	return append(more, sql.Named("limit", q.Limit), sql.Named("through", q.Through),
		sql.Named("relabel", q.Relabel), sql.Named("never_sent", q.NeverSent))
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
var sizeColumns = "count(*), coalesce(sum(min(length(body), " + sentLength + ")), 0), coalesce(sum(" + extraChars("length(body)") + "), 0)"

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

// Measure counts the selected texts. If Through is 0, it considers all that exist now.
func (l Labels) Measure(ctx context.Context, query TextQuery) (w Workload, err error) {
	if query.Through == 0 {
		query.Through, err = l.lastText(ctx)
		if err != nil {
			return w, err
		}
	}
	w.Through = query.Through
	err = l.db.readers.QueryRowContext(ctx, selectedTexts+`
		SELECT json_group_array(id), coalesce(sum(comments), 0), `+sizeColumns+`, count(job_id),
			coalesce(sum(:relabel AND id IN (SELECT text_id FROM claude_labels)), 0),
			coalesce(sum(:relabel AND id IN (SELECT text_id FROM claude_labels JOIN prompts USING (revision) WHERE problems = '')), 0)
		FROM selected CROSS JOIN texts ON id = selected.text_id LEFT JOIN consents USING (text_id)`, query.args()...,
	).Scan(scanJSON(&w.IDs), &w.Comments, &w.Texts, &w.Chars, &w.ExtraChars, &w.Consented, &w.Outdated, &w.BeforeMentions)
	slices.Sort(w.IDs)
	return w, l.db.explain(err)
}

// MeasureCached is Measure with a cache, for a screen that polls. It leaves out Consented, and may leave out what a
// running import has stored. Its IDs must not be changed.
func (l Labels) MeasureCached(ctx context.Context, query TextQuery) (w Workload, err error) {
	if query.Through == 0 {
		query.Through, err = l.db.lastText.get(ctx, l.db, struct{}{}, func() (int64, error) { return l.lastText(ctx) })
		if err != nil {
			return w, err
		}
	}
	w, err = l.db.workloads.get(ctx, l.db, query, func() (Workload, error) { return l.Measure(ctx, query) })
	w.Consented = 0
	return w, err
}

// lastText is below the id of every text imported later. With no texts it is -1, since a Through of 0 means all.
func (l Labels) lastText(ctx context.Context) (id int64, err error) {
	err = l.db.readers.QueryRowContext(ctx, "SELECT coalesce(max(id), -1) FROM texts").Scan(&id)
	return id, l.db.explain(err)
}

// Bodies returns those texts, cut as they would be sent.
func (l Labels) Bodies(ctx context.Context, texts []int64) ([]string, error) {
	bodies, err := Column[string](ctx, l.db.readers,
		"SELECT substr(body, 1, "+sentLength+") FROM texts WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", List(texts))
	return bodies, l.db.explain(err)
}

// extraChars is the SQL for how many of the characters sent exceed a short comment.
func extraChars(length string) string {
	return "max(0, min(" + length + ", " + sentLength + ") - " + shortLength + ")"
}
