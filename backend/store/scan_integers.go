package store

import (
	"database/sql"
	"strconv"
	"strings"
)

// scanIntegers is the scan target for a group_concat of integers, which is quicker to read than a row for each, or JSON.
func scanIntegers(values *[]int64) sql.Scanner { return (*integersTarget)(values) }

type integersTarget []int64

func (t *integersTarget) Scan(stored any) error {
	list, _ := stored.(string) // NULL if there are none
	*t = nil
	if list == "" {
		return nil
	}
	*t = make([]int64, 0, strings.Count(list, ",")+1)
	for digits := range strings.SplitSeq(list, ",") {
		value, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return err
		}
		*t = append(*t, value)
	}
	return nil
}
