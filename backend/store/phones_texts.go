package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"

	"tanda/backend/privacy"
)

// textMove is a stored text, and the one that stands for it once its phone is removed.
type textMove struct{ from, to int64 }

// textMover takes comments to their redacted texts. Several may come out equal, or equal to one that is stored.
type textMover struct {
	tx    *sql.Tx
	ids   map[string]int64 // by body
	moves []textMove
	known map[textMove]bool
}

// redactComments gives each row its redacted comment, with all the labels that the old one had.
func redactComments(ctx context.Context, tx *sql.Tx, leaks []leak) error {
	texts, err := All(ctx, tx, func(t *Text) []any { return []any{&t.ID, &t.Body} }, "SELECT id, body FROM texts")
	if err != nil {
		return err
	}
	m := textMover{tx: tx, ids: map[string]int64{}, known: map[textMove]bool{}}
	for _, text := range texts {
		m.ids[text.Body] = text.ID
	}
	for _, l := range leaks {
		if l.becomes.comment == l.was.comment {
			continue
		}
		to, err := m.add(ctx, l.text, l.becomes.comment)
		if err != nil {
			return err
		}
		if err := l.set(ctx, tx, "text_id", to); err != nil {
			return err
		}
	}
	used, err := Column[int64](ctx, tx, usedTexts)
	if err != nil {
		return err
	}
	inUse := SetOf(used)
	// An undo leaves paid texts with no row, which await the import that brings them again.
	for _, text := range texts {
		if inUse[text.ID] {
			continue
		}
		if body := privacy.Redact(text.Body); body != text.Body {
			if _, err := m.add(ctx, text.ID, body); err != nil {
				return err
			}
		}
	}
	return m.finish(ctx, inUse)
}

// add notes a move, and returns the id of its redacted text.
func (m *textMover) add(ctx context.Context, from int64, body string) (int64, error) {
	to, stored := m.ids[body]
	if !stored {
		if err := One(ctx, m.tx, []any{&to}, "INSERT INTO texts (body) VALUES (?) RETURNING id", body); err != nil {
			return 0, err
		}
		m.ids[body] = to
	}
	if move := (textMove{from, to}); !m.known[move] {
		m.moves, m.known[move] = append(m.moves, move), true
	}
	return to, nil
}

// moveRequests hands the requests for text ?1 to text ?2. If that has one that is or may be paid, those for ?1
// stay on record with no text. A text that gains a label or a request needs a new consent.
const moveRequests = `
	UPDATE requests SET text_id = ?2 WHERE text_id = ?1 AND ?3
	AND NOT EXISTS (SELECT 1 FROM requests WHERE text_id = ?2 AND outcome IN ('pending', 'labelled', 'unusable'));
	DELETE FROM consents WHERE text_id = ?2`

// finish carries over labels and requests, and deletes the old texts that no row has any longer.
func (m *textMover) finish(ctx context.Context, inUse map[int64]bool) error {
	if len(m.moves) == 0 {
		return nil
	}
	statements, err := m.carryOver(ctx)
	if err != nil {
		return err
	}
	var dropped []int64
	for _, move := range m.moves {
		drop := !inUse[move.from]
		if drop {
			dropped = append(dropped, move.from)
		}
		for _, statement := range statements {
			if _, err := m.tx.ExecContext(ctx, statement, move.from, move.to, drop); err != nil {
				return err
			}
		}
	}
	// Two comments of one order may now be one, which counts once.
	_, err = m.tx.ExecContext(ctx, `
		DELETE FROM texts WHERE id IN (SELECT value FROM json_each(?));
		UPDATE lines SET counts_comment = 0 WHERE counts_comment AND NOT restored AND id NOT IN (
			SELECT min(id) FROM lines WHERE counts_comment AND NOT restored GROUP BY order_id, text_id)`, List(dropped))
	return err
}

// carryOver returns the statements that give text ?2 what text ?1 has, in whichever tables the format has.
func (m *textMover) carryOver(ctx context.Context) (statements []string, err error) {
	tables, err := tablesWith(ctx, m.tx, "text_id")
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		if _, personal := personalTableNamed(table); personal || table == "requests" || table == "consents" {
			continue
		}
		var others string
		err := One(ctx, m.tx, []any{&others}, "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name <> 'text_id'", table)
		if err != nil {
			return nil, err
		}
		statements = append(statements,
			fmt.Sprintf("INSERT OR IGNORE INTO %[1]s (text_id, %[2]s) SELECT ?2, %[2]s FROM %[1]s WHERE text_id = ?1", table, others))
	}
	if slices.Contains(tables, "requests") {
		statements = append(statements, moveRequests)
	}
	return statements, nil
}
