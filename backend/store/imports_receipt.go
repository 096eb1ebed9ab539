package store

import (
	"context"
	"database/sql"

	"tanda/backend/shop"
)

// Rows returns a page of the rows of an import that had one outcome, in the file's order.
func (s Imports) Rows(ctx context.Context, id int64, outcome shop.Outcome, offset, limit int) ([]shop.RowReport, error) {
	read := s.rowsAside
	if outcome == shop.Added || outcome == shop.Updated || outcome == shop.Unchanged {
		read = s.rowsStored
	}
	rows, err := read(ctx, id, outcome, offset, limit)
	return rows, s.db.explain(err)
}

func (s Imports) rowsAside(ctx context.Context, id int64, outcome shop.Outcome, offset, limit int) ([]shop.RowReport, error) {
	return All(ctx, s.db.readers, func(r *shop.RowReport) []any {
		return append(valueTargets(&r.Values), &r.Values.Comment, &r.Sheet, &r.Row, &r.Outcome, &r.Reason, &r.Cell)
	}, "SELECT "+valueColumns+", "+commentColumn+`, sheet, row, outcome, reason, cell FROM rows_aside
		WHERE import_id = ? AND outcome = ? ORDER BY position LIMIT ? OFFSET ?`, id, string(outcome), limit, offset)
}

func (s Imports) rowsStored(ctx context.Context, id int64, outcome shop.Outcome, offset, limit int) ([]shop.RowReport, error) {
	rows, lines := []shop.RowReport{}, []int64{}
	var span Span
	err := Each(ctx, s.db.readers, []any{&span.Sheet, &span.Row, &span.Line, &span.Length}, func() error {
		for i := max(offset, 0); i < span.Length && len(rows) < limit; i++ {
			rows = append(rows, shop.RowReport{Sheet: span.Sheet, Row: span.Row + i, Outcome: outcome})
			lines = append(lines, span.Line+int64(i))
		}
		offset -= span.Length
		return nil
	}, "SELECT sheet, first_row, first_line, length FROM row_spans WHERE import_id = ? AND outcome = ? ORDER BY position LIMIT ?",
		id, string(outcome), offset+limit)
	if err != nil {
		return nil, err
	}
	after, err := s.valuesBefore(ctx, id+1, lines)
	if err != nil {
		return nil, err
	}
	before, err := s.valuesBefore(ctx, id, lines)
	for i, line := range lines {
		rows[i].Values = after[line]
		if outcome == shop.Updated {
			rows[i].Before = new(before[line])
		}
	}
	return rows, err
}

// valuesBefore returns lines as they were when an import began. A line not changed since is read as it is now.
func (s Imports) valuesBefore(ctx context.Context, importID int64, lines []int64) (map[int64]shop.Values, error) {
	var (
		values    shop.Values
		line      int64
		changedBy sql.NullInt64
		found     = map[int64]shop.Values{}
	)
	const columns = valueColumns + ", " + commentColumn + ", id"
	err := Each(ctx, s.db.readers, append(valueTargets(&values), &values.Comment, &line, &changedBy),
		func() error { found[line] = values; return nil }, `
		SELECT `+columns+`, NULL AS changed_by FROM lines WHERE id IN (SELECT value FROM json_each(?1))
		UNION ALL
		SELECT `+columns+`, changed_by FROM former_lines
		WHERE changed_by IN (SELECT id FROM imports WHERE id >= ?2) AND id IN (SELECT value FROM json_each(?1))
		ORDER BY changed_by DESC NULLS FIRST`, List(lines), importID)
	return found, err
}
