package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"tanda/backend/shop"
)

// RuleLabels is the provisional labels that the built-in rules gave.
type RuleLabels struct{ db *DB }

// RuleLabels returns that part of the database.
func (db *DB) RuleLabels() RuleLabels { return RuleLabels{db} }

// Rules is a way to give a text its label and its mentions, and its version.
type Rules struct {
	Version string
	Read    func(text string) (shop.Label, []shop.Mention)
}

// rulesProgress is stored as a setting, and says how far the rules have come. Ids only grow, so the texts beyond Through are all that is left.
type rulesProgress struct {
	Version string   `json:"version"`
	Retired []string `json:"retired"`
	Through int64    `json:"through"`
}

const rulesProgressSetting = "rules_mark"

// inUse returns the topic, or shop.TopicOther if it is retired.
func (p rulesProgress) inUse(topic string) string {
	if slices.Contains(p.Retired, topic) {
		return shop.TopicOther
	}
	return topic
}

// Advance labels at most limit more texts, and returns how many. A retired topic is replaced by shop.TopicOther.
// After a change of version or of the retired topics it starts over, and a text keeps its old label until it is labelled again.
func (r RuleLabels) Advance(ctx context.Context, rules Rules, limit int) (labelled int, err error) {
	type text struct {
		id   int64
		body string
	}
	err = r.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		progress, err := rulesProgressFor(ctx, tx, rules.Version)
		if err != nil {
			return err
		}
		texts, err := All(ctx, tx, func(t *text) []any { return []any{&t.id, &t.body} },
			"SELECT id, body FROM texts WHERE id > ? ORDER BY id LIMIT ?", progress.Through, limit)
		if err != nil || len(texts) == 0 {
			return err
		}
		var revision int64
		if err := tx.QueryRowContext(ctx, "SELECT max(revision) FROM prompts").Scan(&revision); err != nil {
			return err
		}
		err = insertAll(ctx, tx, "INSERT OR REPLACE INTO rule_labels (text_id, topic, tone, mentions, revision)", texts, func(args []any, t *text) []any {
			label, mentions := rules.Read(t.body)
			for i := range mentions {
				mentions[i].Topic = progress.inUse(mentions[i].Topic)
			}
			return append(args, t.id, progress.inUse(label.Topic), string(label.Tone), string(shop.StoreMentions(mentions)), revision)
		})
		if err != nil {
			return err
		}
		labelled, progress.Through = len(texts), texts[len(texts)-1].id
		encoded, _ := json.Marshal(progress) // numbers and strings always encode
		if _, err := tx.ExecContext(ctx, "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", rulesProgressSetting, string(encoded)); err != nil {
			return err
		}
		return touchRows(ctx, tx, labelsRevision, Changes{Texts: IDRanges{{texts[0].id, progress.Through}}})
	})
	if err != nil {
		return 0, err
	}
	return labelled, nil
}

// rulesProgressFor returns the stored progress if it is for this version and these retired topics, and otherwise starts over.
func rulesProgressFor(ctx context.Context, tx *sql.Tx, version string) (rulesProgress, error) {
	retired, err := Column[string](ctx, tx, "SELECT key FROM topics WHERE retired ORDER BY key")
	if err != nil {
		return rulesProgress{}, err
	}
	stored, err := All(ctx, tx, func(m *rulesProgress) []any { return []any{scanJSON(m)} }, "SELECT value FROM settings WHERE name = ?", rulesProgressSetting)
	if len(stored) > 0 && stored[0].Version == version && slices.Equal(stored[0].Retired, retired) {
		return stored[0], err
	}
	return rulesProgress{Version: version, Retired: retired}, err
}
