package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// Topics is what Claude is told of the shop: the topics, and her description.
type Topics struct{ db *DB }

// Topics returns that part of the database.
func (db *DB) Topics() Topics { return Topics{db} }

// Revise applies change to the current prompt and stores it. It adds a revision only if the text sent to Claude differs.
func (t Topics) Revise(ctx context.Context, change func(*shop.Prompt) error) error {
	return t.db.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		prompt, err := readPrompt(ctx, tx)
		if err != nil {
			return err
		}
		if err := change(&prompt); err != nil {
			return err
		}
		for i, topic := range prompt.Topics {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO topics (key, position, name, description, retired) VALUES (?1, ?2, ?3, ?4, ?5)
				ON CONFLICT DO UPDATE SET position = ?2, name = ?3, description = ?4, retired = ?5`,
				topic.Key, i+1, topic.Name, topic.Description, topic.Retired)
			if err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO prompts (shop, topics, problems) SELECT ?1, topics, '[]' FROM offered_topics
			WHERE (?1, topics) NOT IN (SELECT shop, topics FROM prompt_in_force)`, prompt.Shop)
		if err != nil {
			return err
		}
		return touch(ctx, tx, correctionsRevision)
	})
}

func readPrompt(ctx context.Context, q Querier) (shop.Prompt, error) {
	var prompt shop.Prompt
	var topic shop.Topic
	targets := []any{&prompt.Revision, &prompt.Shop, &topic.Key, &topic.Name, &topic.Description, &topic.Retired}
	err := Each(ctx, q, targets, func() error {
		prompt.Topics = append(prompt.Topics, topic)
		return nil
	}, "SELECT revision, shop, key, name, description, retired FROM prompt_in_force, topics ORDER BY position")
	return prompt, err
}
