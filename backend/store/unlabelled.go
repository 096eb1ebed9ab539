package store

import (
	"context"
	"database/sql"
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
	SELECT text_id, count(*) AS comments FROM open_comments WHERE text_id <= :through GROUP BY text_id
	HAVING NOT EXISTS (SELECT 1 FROM claude_labels a WHERE a.text_id = open_comments.text_id
			AND (NOT :relabel OR a.revision IN (SELECT p.revision FROM prompts p JOIN prompt_in_force USING (shop, topics))))
		AND NOT EXISTS (SELECT 1 FROM requests r WHERE r.text_id = open_comments.text_id
			AND (:never_sent OR r.outcome = 'pending'))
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

// Bulk is how much there is to send.
type Bulk struct {
	Comments  int
	Texts     int
	Surplus   int // characters beyond those of short comments
	Consented int // texts that already wait in the queue
	Outdated  int // texts that were paid for under another prompt
}

// LastText returns the id of the newest text. Every text imported later has a greater one.
func (l Labels) LastText(ctx context.Context) (id int64, err error) {
	err = l.db.readers.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM texts").Scan(&id)
	return id, l.db.explain(err)
}

// Measure sizes up the picked texts.
func (l Labels) Measure(ctx context.Context, pick Pick) (b Bulk, err error) {
	err = l.db.readers.QueryRowContext(ctx, picked+`
		SELECT coalesce(sum(comments), 0), count(*), coalesce(sum(`+surplus("length(body)")+`), 0), count(job_id),
			coalesce(sum(id IN (SELECT text_id FROM claude_labels)), 0)
		FROM picked JOIN texts ON id = picked.text_id LEFT JOIN consents USING (text_id)`, pick.args()...,
	).Scan(&b.Comments, &b.Texts, &b.Surplus, &b.Consented, &b.Outdated)
	return b, l.db.explain(err)
}

// Bodies returns a page of the picked texts, cut as they would be sent.
func (l Labels) Bodies(ctx context.Context, pick Pick, offset, count int) ([]string, error) {
	page, err := Column[string](ctx, l.db.readers, picked+`
		SELECT substr(body, 1, `+sentLength+`) FROM texts
		WHERE id IN (SELECT text_id FROM picked ORDER BY text_id LIMIT :count OFFSET :offset) ORDER BY id`,
		pick.args(sql.Named("count", count), sql.Named("offset", offset))...)
	return page, l.db.explain(err)
}

// surplus is the SQL for how many of the characters sent exceed a short comment.
func surplus(length string) string {
	return "max(0, min(" + length + ", " + sentLength + ") - " + shortLength + ")"
}
