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

// Stamp is a time as it is stored: RFC 3339 in UTC, which sorts as text.
func Stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// Time is the scan target for a Stamp. NULL leaves the zero time.
func Time(t *time.Time) sql.Scanner { return (*stampTarget)(t) }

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

// JSON is the scan target for a column that holds a value as JSON.
func JSON(value any) sql.Scanner { return jsonTarget{value} }

type jsonTarget struct{ value any }

func (j jsonTarget) Scan(stored any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", stored), j.value)
}
