package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"
)

// Querier is a pool or a transaction.
type Querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// Each scans every row of a query into the same targets, and calls visit after each.
func Each(ctx context.Context, q Querier, targets []any, visit func() error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// One scans a query's only row into the targets, and leaves them as they are if it has none.
func One(ctx context.Context, q Querier, targets []any, query string, args ...any) error {
	return Each(ctx, q, targets, func() error { return nil }, query, args...)
}

// All returns a query's rows, and never nil. Targets says where in a T each column goes.
func All[T any](ctx context.Context, q Querier, targets func(*T) []any, query string, args ...any) ([]T, error) {
	var row, zero T
	all := []T{}
	err := Each(ctx, q, targets(&row), func() error {
		all, row = append(all, row), zero
		return nil
	}, query, args...)
	return all, err
}

// Column returns the rows of a query that has one column.
func Column[T any](ctx context.Context, q Querier, query string, args ...any) ([]T, error) {
	return All(ctx, q, func(value *T) []any { return []any{value} }, query, args...)
}

// List passes many values as one argument, for `IN (SELECT value FROM json_each(?))`.
func List[T int64 | string](values []T) string {
	list, _ := json.Marshal(append([]T{}, values...)) // numbers and strings always encode
	return string(list)
}

// SetOf returns the set of some values, such as a Column.
func SetOf[T comparable](values []T) map[T]bool {
	set := make(map[T]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set
}

// stamp is a time as it is stored: RFC 3339 in UTC, which sorts as text.
func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// scanTime is the scan target for a stamp. NULL leaves the zero time.
func scanTime(t *time.Time) sql.Scanner { return (*stampTarget)(t) }

type stampTarget time.Time

func (s *stampTarget) Scan(value any) error {
	if value == nil {
		*s = stampTarget{}
		return nil
	}
	t, err := time.Parse(time.RFC3339, fmt.Sprint(value))
	*s = stampTarget(t)
	return err
}

// scanJSON is the scan target for a column that holds a value as JSON.
func scanJSON(value any) sql.Scanner { return jsonTarget{value} }

type jsonTarget struct{ value any }

func (j jsonTarget) Scan(stored any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", stored), j.value)
}
