package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// changesKept is how many writes back the table changes reaches.
const changesKept = 4000

// Changes names the rows that were added, changed or removed between two tokens of one subject.
// Of orders, Texts are the added ones. Of labels, they are those that were labelled.
type Changes struct {
	Lines IDRanges `json:"lines,omitempty"`
	Texts IDRanges `json:"texts,omitempty"`
}

// touchRows is touch for a write that can name every row of the subject that it changes.
func touchRows(ctx context.Context, tx *sql.Tx, subject revisionSubject, changes Changes) error {
	ids, _ := json.Marshal(changes) // numbers always encode
	_, err := tx.ExecContext(ctx, `
		INSERT INTO changes (was, token, ids) SELECT token, random(), ?2 FROM revisions WHERE subject = ?1;
		UPDATE revisions SET token = (SELECT token FROM changes WHERE id = last_insert_rowid()) WHERE subject = ?1;
		DELETE FROM changes WHERE id <= last_insert_rowid() - ?3`, subject, string(ids), changesKept)
	return err
}

// ChangesSince returns what changed from one token of a subject to a later one. They are not complete, and
// anything may have changed, if the first is too old, is of another database, or came before an undo or an erasure.
func ChangesSince(ctx context.Context, q Querier, from, to int64) (all Changes, complete bool, err error) {
	complete, err = followChanges(ctx, q, from, to, func(ids []byte) error {
		var step Changes
		err := json.Unmarshal(ids, &step)
		all.Lines, all.Texts = append(all.Lines, step.Lines...), append(all.Texts, step.Texts...)
		return err
	})
	return Changes{all.Lines.Merged(), all.Texts.Merged()}, complete, err
}

// leadsTo reports whether ChangesSince would be complete. No write on such a way removes a text.
func leadsTo(ctx context.Context, q Querier, from, to int64) (bool, error) {
	return followChanges(ctx, q, from, to, func([]byte) error { return nil })
}

// followChanges visits the ids of each write from one token on, and reports whether it arrived at the other.
func followChanges(ctx context.Context, q Querier, from, to int64, visit func(ids []byte) error) (arrived bool, err error) {
	if from == to {
		return true, nil
	}
	var (
		was, token int64
		ids        sql.RawBytes
	)
	reached := from
	err = Each(ctx, q, []any{&was, &token, &ids}, func() error {
		if was != reached || reached == to {
			return nil
		}
		reached = token
		return visit(ids)
	}, "SELECT was, token, ids FROM changes WHERE id >= (SELECT max(id) FROM changes WHERE was = ?) ORDER BY id", from)
	return err == nil && reached == to, err
}

// MayShowEarlier reports whether a reader may go on with the orders of an earlier token, rather than read each chunk
// of a running import. It may not after an undo, an erasure or a restore, since it would show what they took out.
func (db *DB) MayShowEarlier(ctx context.Context, q Querier, earlier, present int64) (bool, error) {
	if running, err := db.ImportRunning(ctx, q); !running {
		return false, err
	}
	return leadsTo(ctx, q, earlier, present)
}

func (c *Chunk) additions() (added Changes) {
	for i := range c.Added {
		added.Lines = added.Lines.with(c.Added[i].ID)
	}
	for _, text := range c.Texts {
		added.Texts = added.Texts.with(text.ID)
	}
	return added
}
