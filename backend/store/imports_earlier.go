package store

import "context"

// EarlierImport is an import that stands, with how its file was read.
type EarlierImport struct {
	ID      int64
	Hash    string
	Reading []byte
}

// OfSource returns the imports that stored or changed some line of a source, newest first.
func (s Imports) OfSource(ctx context.Context, source int64) ([]EarlierImport, error) {
	found, err := All(ctx, s.db.readers, func(i *EarlierImport) []any { return []any{&i.ID, &i.Hash, &i.Reading} },
		"SELECT id, hash, reading FROM imports WHERE source_id = ? AND state <> 'undone' AND added + updated > 0 ORDER BY id DESC", source)
	return found, s.db.explain(err)
}

// LinesOf returns, sorted, the lines that an import's rows became and that are still stored.
func (s Imports) LinesOf(ctx context.Context, id int64) ([]int64, error) {
	lines, err := Column[int64](ctx, s.db.readers, `
		SELECT l.id FROM row_spans s CROSS JOIN lines l ON l.id BETWEEN first_line AND first_line + length - 1
		WHERE s.import_id = ? ORDER BY l.id`, id)
	return lines, s.db.explain(err)
}

// SourceOfFile returns the name of the source that a file with this hash last went to, or nothing.
func (s Imports) SourceOfFile(ctx context.Context, hash string) (string, error) {
	names, err := Column[string](ctx, s.db.readers, `
		SELECT s.name FROM imports i JOIN sources s ON s.id = source_id
		WHERE hash = ? AND state <> 'undone' ORDER BY i.id DESC LIMIT 1`, hash)
	return append(names, "")[0], s.db.explain(err)
}
