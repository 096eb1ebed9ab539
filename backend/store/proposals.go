package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"

	"tanda/backend/shop"
)

// Proposals is the names that Claude gave to complaints that fit no problem, and her decisions on them.
type Proposals struct{ db *DB }

// Proposals returns that part of the database.
func (db *DB) Proposals() Proposals { return Proposals{db} }

// ProposedMention is a complaint that has a proposed name and no problem.
type ProposedMention struct {
	shop.ProposedName
	Gist     string // of the name; equal names have the same
	Topic    string
	Text     int64
	Comments int // that have this text, count, and are not labelled by her
}

// Open returns the mentions whose proposals she has neither accepted nor dismissed, in the order of their texts.
func (p Proposals) Open(ctx context.Context) ([]ProposedMention, error) {
	open, err := readProposed(ctx, p.db.readers)
	return open, p.db.explain(err)
}

func readProposed(ctx context.Context, q Querier) (open []ProposedMention, err error) {
	digests, err := Column[string](ctx, q, "SELECT digest FROM dismissed_proposals")
	if err != nil {
		return nil, err
	}
	dismissed := SetOf(digests)
	var (
		text     int64
		comments int
		stored   shop.StoredMentions
		names    []shop.ProposedName
	)
	err = Each(ctx, q, []any{&text, &comments, &stored, scanJSON(&names)}, func() error {
		mentions := stored.List()
		for _, name := range names {
			gist := shop.Gist(name.Name)
			if name.Mention >= 0 && name.Mention < len(mentions) && mentions[name.Mention].Problem == "" && !dismissed[digestOf(gist)] {
				open = append(open, ProposedMention{name, gist, mentions[name.Mention].Topic, text, comments})
			}
		}
		return nil
	}, `SELECT text_id, coalesce(comments, 0), mentions, proposals FROM claude_labels LEFT JOIN (
			SELECT text_id, count(*) AS comments FROM open_comments
			WHERE text_id IN (SELECT text_id FROM claude_labels WHERE proposals <> '') GROUP BY text_id) USING (text_id)
		WHERE proposals <> '' ORDER BY text_id`)
	return open, err
}

// Dismiss declines a name for good, also where later answers propose it.
func (p Proposals) Dismiss(ctx context.Context, name string) error {
	return p.db.exec(ctx, "INSERT OR IGNORE INTO dismissed_proposals VALUES (?)", digestOf(shop.Gist(name)))
}

// Accept adds the problem that prepare returns, and gives it the mentions for which its name was proposed.
// It fails as stale if there are none.
func (p Proposals) Accept(ctx context.Context, prepare func(context.Context, Querier) (shop.Problem, error)) error {
	return p.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		problem, err := prepare(ctx, tx)
		if err != nil {
			return err
		}
		open, err := readProposed(ctx, tx)
		if err != nil {
			return err
		}
		gist := shop.Gist(problem.Name)
		open = slices.DeleteFunc(open, func(m ProposedMention) bool { return m.Gist != gist })
		if len(open) == 0 {
			return ErrStale
		}
		_, err = tx.ExecContext(ctx, "INSERT INTO problems (key, topic, name) VALUES (?, ?, ?)", problem.Key, problem.Topic, problem.Name)
		if err != nil {
			return err
		}
		for _, proposed := range open {
			if err := giveProblem(ctx, tx, proposed, problem); err != nil {
				return err
			}
		}
		if err := touch(ctx, tx, labelsRevision); err != nil {
			return err
		}
		return touch(ctx, tx, correctionsRevision)
	})
}

func giveProblem(ctx context.Context, tx *sql.Tx, proposed ProposedMention, problem shop.Problem) error {
	var stored shop.StoredMentions
	if err := One(ctx, tx, []any{&stored}, "SELECT mentions FROM claude_labels WHERE text_id = ?", proposed.Text); err != nil {
		return err
	}
	mentions := stored.List()
	mentions[proposed.Mention].Problem, mentions[proposed.Mention].Topic = problem.Key, problem.Topic
	_, err := tx.ExecContext(ctx, "UPDATE claude_labels SET mentions = ? WHERE text_id = ?", shop.StoreMentions(mentions), proposed.Text)
	return err
}

func digestOf(gist string) string {
	sum := sha256.Sum256([]byte(gist))
	return hex.EncodeToString(sum[:])
}
