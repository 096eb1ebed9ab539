package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tanda/backend/shop"
)

// upToDateRevisions selects the prompts whose answers need no relabelling. The problems are not compared,
// so a change to them outdates nothing that she has paid for.
const upToDateRevisions = "SELECT p.revision FROM prompts p JOIN prompt_in_force USING (shop, topics) WHERE p.problems <> ''"

// recordPrompt returns the revision of a prompt that is about to leave, and adds one if its problems or its length
// are new. It fails as stale if she has changed the topics since the prompt was read.
func recordPrompt(ctx context.Context, tx *sql.Tx, prompt shop.Prompt, length int) (revision int64, err error) {
	const latest = "SELECT max(revision) FROM prompts"
	if err := tx.QueryRowContext(ctx, latest).Scan(&revision); err != nil {
		return 0, err
	}
	if revision != prompt.Revision {
		return 0, ErrStale
	}
	problems, _ := json.Marshal(append([]shop.OfferedProblem{}, prompt.Problems...)) // strings always encode
	_, err = tx.ExecContext(ctx, `
		INSERT INTO prompts (shop, topics, problems, length)
		SELECT shop, topics, ?1, ?2 FROM prompt_in_force WHERE (problems, length) <> (?1, ?2)`, string(problems), length)
	if err != nil {
		return 0, err
	}
	err = tx.QueryRowContext(ctx, latest).Scan(&revision)
	return revision, err
}

// storedTopic is one element of the JSON in prompts.topics, which the view offered_topics writes.
type storedTopic struct {
	Key         string `json:"key"`
	Name        string `json:"name"`
	Description string `json:"description"`
}

// Sent returns the prompt that a batch left with, and its texts by position. A text that has since been erased is empty.
func (b Batches) Sent(ctx context.Context, id int64) (prompt shop.Prompt, texts []string, err error) {
	var topics []storedTopic
	err = b.db.readers.QueryRowContext(ctx, `
		SELECT revision, shop, topics, iif(problems = '', '[]', problems), problems = ''
		FROM attempts JOIN prompts USING (revision) WHERE id = ?`, id,
	).Scan(&prompt.Revision, &prompt.Shop, scanJSON(&topics), scanJSON(&prompt.Problems), &prompt.BeforeMentions)
	for _, topic := range topics {
		prompt.Topics = append(prompt.Topics, shop.Topic{Key: topic.Key, Name: topic.Name, Description: topic.Description})
	}
	if err == nil {
		texts, err = Column[string](ctx, b.db.readers, `
			SELECT coalesce(`+sentBody+`, '')
			FROM requests LEFT JOIN texts ON id = text_id WHERE attempt_id = ? ORDER BY position`, id)
	}
	return prompt, texts, b.db.explain(err)
}
