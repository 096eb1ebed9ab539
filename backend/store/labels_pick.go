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

// Pick chooses among the texts that may be sent: in a comment that counts, not paid for, and in no live attempt.
type Pick struct {
	Limit     int   // so many, evenly spread; 0 for all
	Through   int64 // none with a later id
	Relabel   bool  // also those paid for under a prompt that differs from the one in force
	NeverSent bool  // none that was ever in a batch
}

// picked opens a query with the table picked(text_id, comments).
const picked = `WITH sendable AS (
	SELECT o.text_id, comments
	FROM (SELECT text_id, count(*) AS comments FROM open_comments WHERE text_id <= :through GROUP BY text_id) o
	LEFT JOIN claude_labels a ON a.text_id = o.text_id
		AND (NOT :relabel OR a.revision IN (SELECT p.revision FROM prompts p JOIN prompt_in_force USING (shop, topics)))
	LEFT JOIN requests r ON r.text_id = o.text_id AND (:never_sent OR r.outcome = 'pending')
	WHERE a.text_id IS NULL AND r.text_id IS NULL
), picked AS (
	SELECT text_id, comments FROM sendable WHERE :limit = 0
	UNION ALL
	SELECT text_id, comments FROM (
		SELECT *, row_number() OVER (ORDER BY text_id) AS n, count(*) OVER () AS among FROM sendable WHERE :limit > 0)
	WHERE n * :limit / among > (n - 1) * :limit / among
) `

func (p Pick) args(more ...any) []any {
	return append(more, sql.Named("limit", p.Limit), sql.Named("through", p.Through),
		sql.Named("relabel", p.Relabel), sql.Named("never_sent", p.NeverSent))
}

// Size is what the price of some texts depends on.
type Size struct {
	Texts   int
	Chars   int // that would be sent
	Surplus int // of those, the ones beyond a short comment's in each text
}

// Plus is the size of both together.
func (s Size) Plus(more Size) Size {
	return Size{s.Texts + more.Texts, s.Chars + more.Chars, s.Surplus + more.Surplus}
}

// sizeColumns is the SQL for the Size of the texts in a query.
var sizeColumns = "count(*), coalesce(sum(min(length(body), " + sentLength + ")), 0), coalesce(sum(" + surplus("length(body)") + "), 0)"

// Bulk is how much there is to send.
type Bulk struct {
	Size
	Through   int64   // the newest text that was considered
	IDs       []int64 // of the texts, rising
	Comments  int
	Consented int // texts that already wait in the queue
	Outdated  int // texts that were paid for under another prompt
}

// Measure sizes up the picked texts. With no Through, it takes those that exist now.
func (l Labels) Measure(ctx context.Context, pick Pick) (b Bulk, err error) {
	if pick.Through == 0 {
		if pick.Through, err = l.lastText(ctx); err != nil {
			return b, err
		}
	}
	b.Through = pick.Through
	err = l.db.readers.QueryRowContext(ctx, picked+`
		SELECT json_group_array(id), coalesce(sum(comments), 0), `+sizeColumns+`, count(job_id),
			coalesce(sum(:relabel AND id IN (SELECT text_id FROM claude_labels)), 0)
		FROM picked CROSS JOIN texts ON id = picked.text_id LEFT JOIN consents USING (text_id)`, pick.args()...,
	).Scan(scanJSON(&b.IDs), &b.Comments, &b.Texts, &b.Chars, &b.Surplus, &b.Consented, &b.Outdated)
	slices.Sort(b.IDs)
	return b, l.db.explain(err)
}

// Recall is Measure for a screen, which asks again and again. It leaves out Consented, and may leave out what a
// running import has stored. Its IDs must not be changed.
func (l Labels) Recall(ctx context.Context, pick Pick) (b Bulk, err error) {
	if pick.Through == 0 {
		pick.Through, err = l.db.lastText.recall(ctx, l.db, struct{}{}, func() (int64, error) { return l.lastText(ctx) })
		if err != nil {
			return b, err
		}
	}
	b, err = l.db.bulks.recall(ctx, l.db, pick, func() (Bulk, error) { return l.Measure(ctx, pick) })
	b.Consented = 0
	return b, err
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

// surplus is the SQL for how many of the characters sent exceed a short comment.
func surplus(length string) string {
	return "max(0, min(" + length + ", " + sentLength + ") - " + shortLength + ")"
}
