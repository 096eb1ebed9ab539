package store

import (
	"context"
	"database/sql"
	"hash/crc32"
	"slices"

	"tanda/backend/shop"
)

// Lookup finds single orders and comments, at a cost that does not grow with what is stored.
// It is valid until lines or texts next change.
type Lookup struct {
	db *DB

	LastLine, LastText int64 // as LastIDs gives them
}

// lookupProgress says how far order_numbers has come.
type lookupProgress struct {
	Import   int64 `json:"import"`    // the last file whose orders it has
	LastLine int64 `json:"last_line"` // the highest id in use after that file, removed lines included
}

var lookupMark = Setting[lookupProgress]{Name: "lookup_mark"}

// Lookup first takes in what was stored since the last one, which after a file means reading every line once.
// The caller holds the Importing lock, and no import is unfinished.
func (db *DB) Lookup(ctx context.Context) (Lookup, error) {
	lookup := Lookup{db: db}
	mark, err := db.indexOrders(ctx)
	if err == nil {
		err = db.indexTexts(ctx)
	}
	if err == nil {
		err = One(ctx, db.readers, []any{&lookup.LastLine, &lookup.LastText}, `
			SELECT max(?, (SELECT coalesce(max(id), 0) FROM lines)),
			       (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'texts')`, mark.LastLine)
	}
	return lookup, db.explain(err)
}

// indexOrders includes the lines that files removed, since an undo brings them back.
func (db *DB) indexOrders(ctx context.Context) (lookupProgress, error) {
	mark, err := lookupMark.Get(ctx, db)
	if err != nil {
		return mark, err
	}
	latest, err := Column[int64](ctx, db.readers, "SELECT id FROM imports WHERE id > ? AND NOT delivered ORDER BY id DESC LIMIT 1", mark.Import)
	if len(latest) == 0 {
		return mark, err
	}
	err = db.exec(ctx, `
		INSERT OR IGNORE INTO order_numbers
		SELECT number, order_id FROM lines WHERE import_id > ?1 AND number <> ''
		UNION ALL SELECT number, order_id FROM former_lines WHERE changed_by > ?1 AND number <> ''
		ORDER BY 1`, mark.Import)
	if err != nil {
		return mark, err
	}
	mark.Import = latest[0]
	if mark.LastLine, _, err = db.Lines().LastIDs(ctx); err != nil {
		return mark, err
	}
	return mark, lookupMark.Set(ctx, db, mark)
}

// indexTexts relies on the ids of texts only growing.
func (db *DB) indexTexts(ctx context.Context) error {
	const textsInMemory = 100_000
	for {
		texts, err := All(ctx, db.readers, func(t *Text) []any { return []any{&t.ID, &t.Body} },
			"SELECT id, body FROM texts WHERE id > (SELECT coalesce(max(id), 0) FROM text_hashes) ORDER BY id LIMIT ?", textsInMemory)
		if err != nil || len(texts) == 0 {
			return err
		}
		if err := db.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return hashTexts(ctx, tx, texts) }); err != nil {
			return err
		}
	}
}

func hashTexts(ctx context.Context, tx *sql.Tx, texts []Text) error {
	return insertAll(ctx, tx, "INSERT INTO text_hashes (id, hash)", texts, func(args []any, t *Text) []any {
		return append(args, t.ID, hashOfText(t.Body))
	})
}

func hashOfText(body string) int64 { return int64(crc32.ChecksumIEEE([]byte(body))) }

// Numbered returns the lines that have an order number, in any source.
func (l Lookup) Numbered(ctx context.Context, number string) ([]shop.Line, error) {
	lines, err := linesNumbered(ctx, l.db.readers, number)
	return lines, l.db.explain(err)
}

func linesNumbered(ctx context.Context, q Querier, number string) ([]shop.Line, error) {
	orders, err := Column[int64](ctx, q, "SELECT order_id FROM order_numbers WHERE number = ?", number)
	if err != nil {
		return nil, err
	}
	lines, err := linesOfOrders(ctx, q, orders)
	return slices.DeleteFunc(lines, func(line shop.Line) bool { return line.Number != number }), err
}

// Text returns the id of a stored comment, or 0.
func (l Lookup) Text(ctx context.Context, body string) (int64, error) {
	ids, err := Column[int64](ctx, l.db.readers, "SELECT id FROM text_hashes CROSS JOIN texts USING (id) WHERE hash = ? AND body = ?", hashOfText(body), body)
	return append(ids, 0)[0], l.db.explain(err)
}
