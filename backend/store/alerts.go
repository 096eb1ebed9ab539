package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"tanda/backend/shop"
)

// Alerts is what the owner should know of.
type Alerts struct{ db *DB }

// Alerts returns that part of the database.
func (db *DB) Alerts() Alerts { return Alerts{db} }

// Raise stores an alert and reports whether it is new. Until its key is resolved, raising it
// again only updates what it says, even if she has dismissed it.
func (a Alerts) Raise(ctx context.Context, alert shop.Alert) (isNew bool, err error) {
	err = a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		isNew, err = a.raise(ctx, tx, alert)
		return err
	})
	return isNew && err == nil, err
}

func (a Alerts) raise(ctx context.Context, tx *sql.Tx, alert shop.Alert) (isNew bool, err error) {
	facts, err := storedFacts(alert.Facts).encode()
	if err != nil {
		return false, err
	}
	known, err := Column[int64](ctx, tx, `
		UPDATE alerts SET message = ?, facts = ? WHERE key = ? AND state <> 'resolved' RETURNING id`,
		alert.Message, facts, alert.Key)
	if err != nil || len(known) > 0 {
		return false, err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO alerts (key, kind, message, facts, import_id, raised_at) VALUES (?, ?, ?, ?, nullif(?, 0), ?)`,
		alert.Key, alert.Kind, alert.Message, facts, alert.Import, stamp(a.db.Now()))
	return true, err
}

// Dismiss closes an alert that she has seen.
func (a Alerts) Dismiss(ctx context.Context, id int64) error {
	return a.db.exec(ctx, "UPDATE alerts SET state = 'dismissed' WHERE id = ? AND state = 'open'", id)
}

// Resolve closes the alert with that key, if there is one, since its cause is gone.
func (a Alerts) Resolve(ctx context.Context, key string) error {
	return a.db.exec(ctx, "UPDATE alerts SET state = 'resolved' WHERE key = ? AND state <> 'resolved'", key)
}

const alertColumns = "id, key, kind, message, facts, coalesce(import_id, 0), state, raised_at"

func alertTargets(a *shop.Alert) []any {
	return []any{&a.ID, &a.Key, &a.Kind, &a.Message, (*storedFacts)(&a.Facts), &a.Import, &a.State, scanTime(&a.RaisedAt)}
}

// Open returns the alerts that still ask for attention, newest first.
func (a Alerts) Open(ctx context.Context) ([]shop.Alert, error) {
	open, err := All(ctx, a.db.readers, alertTargets, "SELECT "+alertColumns+" FROM alerts WHERE state = 'open' ORDER BY id DESC")
	return open, a.db.explain(err)
}

// All returns every alert, newest first.
func (a Alerts) All(ctx context.Context) ([]shop.Alert, error) {
	all, err := All(ctx, a.db.readers, alertTargets, "SELECT "+alertColumns+" FROM alerts ORDER BY id DESC")
	return all, a.db.explain(err)
}

// TakeUnannounced returns the open alerts that no caller has been given yet, oldest first.
func (a Alerts) TakeUnannounced(ctx context.Context) ([]shop.Alert, error) {
	var alerts []shop.Alert
	err := a.db.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		alerts, err = All(ctx, tx, alertTargets,
			"UPDATE alerts SET announced = 1 WHERE state = 'open' AND NOT announced RETURNING "+alertColumns)
		return err
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(alerts, func(x, y shop.Alert) int { return cmp.Compare(x.ID, y.ID) })
	return alerts, nil
}

// storedFacts keeps counts apart from dollars through JSON, since messages format them differently.
type storedFacts shop.Facts

func (f storedFacts) encode() (string, error) {
	marked := make(map[string]any, len(f))
	for name, fact := range f {
		if number, ok := fact.(float64); ok {
			fact = json.Number(strconv.FormatFloat(number, 'e', -1, 64))
		}
		marked[name] = fact
	}
	encoded, err := json.Marshal(marked)
	return string(encoded), err
}

func (f *storedFacts) Scan(stored any) error {
	var raw map[string]json.RawMessage
	encoded := fmt.Appendf(nil, "%s", stored)
	if err := json.Unmarshal(encoded, &raw); err != nil {
		return err
	}
	if err := json.Unmarshal(encoded, f); err != nil {
		return err
	}
	for name, fact := range raw {
		if whole, err := strconv.ParseInt(string(fact), 10, 64); err == nil {
			(*f)[name] = whole
		}
	}
	return nil
}
