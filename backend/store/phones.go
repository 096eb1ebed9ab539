package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	"tanda/backend/privacy"
	"tanda/backend/shop"
	"tanda/backend/store/datafolder"
)

// PhonesDue is set while the data, its free pages or its safety copies may hold phones that format 5 let through.
var PhonesDue = Setting[bool]{Name: "phones_due"}

// removeOldPhones is the part of the migration from format 5 that needs Go. It leaves the data as today's import would
// have stored it. A failure is an error, since the next import would take the orders for new ones.
// If the key is missing no import can run, so the work is left for later.
func (db *DB) removeOldPhones(ctx context.Context) error {
	if due, err := PhonesDue.Get(ctx, db); !due {
		return err
	}
	key, err := db.Key(ctx)
	if shop.CodeOf(err) == shop.DamagedDatabase {
		return nil
	}
	if err != nil {
		return err
	}
	if err := db.removePhones(ctx, key); err != nil {
		return err
	}
	_ = db.cleanCopiesOfPhones(ctx) // it stays due, and must not keep her from her data
	return nil
}

// cleanCopiesOfPhones also cleans the free pages and the journal. It deletes no copy.
func (db *DB) cleanCopiesOfPhones(ctx context.Context) error {
	release, err := db.Lock(Importing)
	if err != nil {
		return err
	}
	defer release()
	if err := db.Compact(ctx); err != nil {
		return err
	}
	copies, err := db.files().Copies()
	if err != nil {
		return err
	}
	for _, path := range copies {
		key, valid := datafolder.ParseKey(CarriedKey(ctx, path))
		if !valid {
			continue // a damaged database that was moved aside
		}
		err := CleanCopy(ctx, path, func(file *DB) error { return file.removePhones(ctx, key) })
		if err != nil && shop.CodeOf(err) != shop.DamagedDatabase {
			return err
		}
	}
	return db.exec(ctx, "DELETE FROM settings WHERE name = ?", PhonesDue.Name)
}

// removePhones is one transaction, and can be repeated. It also runs on safety copies: see CleanCopy.
func (db *DB) removePhones(ctx context.Context, key privacy.Key) error {
	return db.writeWithoutCache(ctx, func(ctx context.Context, tx *sql.Tx) error {
		erased, err := Column[string](ctx, tx, "SELECT customer FROM erasures")
		if err != nil {
			return err
		}
		leaks, err := findLeaks(ctx, tx, key.Hasher(), erased)
		if err != nil {
			return err
		}
		for _, step := range []func(context.Context, *sql.Tx, []leak) error{redactCells, redactComments, hideNumbers} {
			if err := step(ctx, tx, leaks); err != nil {
				return err
			}
		}
		if err := redactNames(ctx, tx); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "UPDATE revisions SET token = random()")
		return err
	})
}

// set changes one column of the row.
func (l leak) set(ctx context.Context, tx *sql.Tx, column string, value any) error {
	t, _ := personalTableNamed(l.table)
	statement := fmt.Sprintf("UPDATE %s SET %s = ? WHERE %s = ? AND %s = ?", t.name, column, t.importID, t.id)
	_, err := tx.ExecContext(ctx, statement, value, l.importID, l.id)
	return err
}

func redactCells(ctx context.Context, tx *sql.Tx, leaks []leak) error {
	for _, l := range leaks {
		for _, cell := range []struct{ column, was, becomes string }{
			{"branch", l.was.branch, l.becomes.branch},
			{"channel", l.was.channel, l.becomes.channel},
			{"product", l.was.product, l.becomes.product},
			{"cell", l.was.cell, l.becomes.cell},
		} {
			if cell.becomes == cell.was {
				continue
			}
			if err := l.set(ctx, tx, cell.column, cell.becomes); err != nil {
				return err
			}
		}
	}
	return nil
}

// hideNumbers replaces an id in every row that has it, with or without the phone, so that orders stay whole.
func hideNumbers(ctx context.Context, tx *sql.Tx, leaks []leak) error {
	hidden := map[string]string{}
	for _, l := range leaks {
		if l.becomes.number != l.was.number {
			hidden[l.was.number] = l.becomes.number
		}
	}
	if err := moveTraces(ctx, tx, hidden); err != nil {
		return err
	}
	tables, err := tablesWith(ctx, tx, "number")
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := replaceValues(ctx, tx, table, "number", hidden); err != nil {
			return err
		}
	}
	// An alert may quote an id as its example.
	if tables, err := tablesWith(ctx, tx, "facts"); !slices.Contains(tables, "alerts") {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE alerts SET facts = json_set(facts, '$.Number', hidden.value)
		FROM json_each(?) hidden WHERE facts ->> 'Number' = hidden.key`, jsonObject(hidden))
	return err
}

// moveTraces lets an erased customer's orders be recognised by their hidden ids.
func moveTraces(ctx context.Context, tx *sql.Tx, hidden map[string]string) error {
	moves := [][2]int64{}
	err := EachSheetRow(ctx, tx, func(row SheetRow) {
		moves = append(moves, [2]int64{shop.Trace(row.Number, row.Date, ""), shop.Trace(hidden[row.Number], row.Date, "")})
	}, "customer = '' AND date <> '' AND number IN (SELECT key FROM json_each(?))", jsonObject(hidden))
	if err != nil {
		return err
	}
	pairs, _ := json.Marshal(moves) // numbers always encode
	_, err = tx.ExecContext(ctx, "UPDATE OR REPLACE erased_traces SET trace = value ->> 1 FROM json_each(?) WHERE trace = value ->> 0", string(pairs))
	return err
}

// redactNames redacts the names of files and sheets again.
func redactNames(ctx context.Context, tx *sql.Tx) error {
	for table, column := range map[string]string{"imports": "file", "row_spans": "sheet", RowsAsideTable: "sheet"} {
		names, err := Column[string](ctx, tx, "SELECT DISTINCT "+column+" FROM "+table)
		if err != nil {
			return err
		}
		redacted := map[string]string{}
		for _, name := range names {
			if becomes := privacy.Redact(name); becomes != name {
				redacted[name] = becomes
			}
		}
		if err := replaceValues(ctx, tx, table, column, redacted); err != nil {
			return err
		}
	}
	return nil
}

func replaceValues(ctx context.Context, tx *sql.Tx, table, column string, replacements map[string]string) error {
	if len(replacements) == 0 {
		return nil
	}
	// A table with a key, since SQLite would otherwise read the whole list for each row.
	_, err := tx.ExecContext(ctx, `
		CREATE TEMP TABLE replacements (was TEXT PRIMARY KEY, becomes TEXT);
		INSERT INTO replacements SELECT key, value FROM json_each(?);
		UPDATE OR REPLACE `+table+` SET `+column+` = becomes FROM replacements WHERE `+column+` = was;
		DROP TABLE replacements`, jsonObject(replacements))
	return err
}

// tablesWith lists the tables that have a column, in whichever format the database is.
func tablesWith(ctx context.Context, q Querier, column string) ([]string, error) {
	return Column[string](ctx, q, `SELECT t.name FROM sqlite_schema t JOIN pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name = ?`, column)
}

// jsonObject passes a map as one argument, for json_each.
func jsonObject(values map[string]string) string {
	encoded, _ := json.Marshal(values) // strings always encode
	return string(encoded)
}
