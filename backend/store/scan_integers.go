package store

import (
	"database/sql"
	"fmt"
	"strings"
)

// scanIntegers is the scan target for a json_group_array of integers, none negative or NULL. For hundreds of thousands
// of them, a row for each or a JSON decoder would take as long as the query.
func scanIntegers(values *[]int64) sql.Scanner { return (*integersTarget)(values) }

type integersTarget []int64

func (t *integersTarget) Scan(stored any) error {
	list, isText := stored.(string)
	if !isText {
		return fmt.Errorf("a list of integers came as %T", stored)
	}
	if len(list) <= len("[]") {
		*t = nil
		return nil
	}
	values := make([]int64, 0, strings.Count(list, ",")+1)
	var value int64
	for _, c := range []byte(list[1:]) {
		if c == ',' || c == ']' {
			values, value = append(values, value), 0
		} else {
			value = value*10 + int64(c-'0')
		}
	}
	*t = values
	return nil
}
