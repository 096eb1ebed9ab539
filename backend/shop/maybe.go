package shop

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
)

// Maybe is a number that may be missing: null in JSON and in SQL. Unlike a pointer, it compares with ==.
type Maybe[T int64 | float64] sql.Null[T]

// Some wraps a number that is there.
func Some[T int64 | float64](number T) Maybe[T] {
	return Maybe[T]{V: number, Valid: true}
}

// Scan implements sql.Scanner.
func (m *Maybe[T]) Scan(value any) error {
	if number, ok := value.(T); ok {
		*m = Some(number)
		return nil
	}
	return (*sql.Null[T])(m).Scan(value)
}

// Value implements driver.Valuer.
func (m Maybe[T]) Value() (driver.Value, error) { return m.OrNil(), nil }

// OrNil returns the number, or nil if it is missing.
func (m Maybe[T]) OrNil() any {
	if !m.Valid {
		return nil
	}
	return m.V
}

// MarshalJSON implements json.Marshaler.
func (m Maybe[T]) MarshalJSON() ([]byte, error) { return json.Marshal(m.OrNil()) }

// UnmarshalJSON implements json.Unmarshaler.
func (m *Maybe[T]) UnmarshalJSON(data []byte) error {
	*m = Maybe[T]{Valid: string(data) != "null"}
	return json.Unmarshal(data, &m.V)
}
