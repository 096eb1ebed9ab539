package store

import (
	"fmt"
	"slices"
	"strings"
)

// constants holds, by column, the value that every row has had. Binding a value costs as much as storing
// it, so these are written into the statement. They are never text, but for the empty one.
type constants []any

// varying stands for a column that is bound.
type varying struct{}

func constantsOf(row []any) constants {
	fixed := constants(slices.Clone(row))
	for column, value := range row {
		switch value.(type) {
		case nil, bool, int, int64:
		default:
			if value != "" {
				fixed[column] = varying{}
			}
		}
	}
	return fixed
}

// narrow gives up the columns in which some of the rows differ.
func (c constants) narrow(rows []any) (changed bool) {
	for column := range c {
		for i := column; i < len(rows) && c.holds(column); i += len(c) {
			if rows[i] != c[column] {
				c[column], changed = varying{}, true
			}
		}
	}
	return changed
}

func (c constants) holds(column int) bool {
	_, varies := c[column].(varying)
	return !varies
}

// omit returns the values that are left to bind, and overwrites rows.
func (c constants) omit(rows []any) []any {
	bound := rows[:0]
	for row := range slices.Chunk(rows, len(c)) {
		for column, value := range row {
			if !c.holds(column) {
				bound = append(bound, value)
			}
		}
	}
	return bound
}

func (c constants) String() string {
	spelled := make([]string, len(c))
	for column, value := range c {
		switch value.(type) {
		case varying:
			spelled[column] = "?"
		case nil:
			spelled[column] = "NULL"
		case string:
			spelled[column] = "''"
		default:
			spelled[column] = fmt.Sprint(value)
		}
	}
	return strings.Join(spelled, ",")
}
