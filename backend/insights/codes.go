package insights

import (
	"cmp"
	"slices"
)

// What a filter asks of a column, when it is not one of the column's codes.
const (
	anyCode = -1 // the filter does not ask
	noCode  = -2 // it asks for something that no line has
)

func matchesCode(wanted, code int32) bool { return wanted == anyCode || wanted == code }

// codesBelow returns the codes from 1 up to count.
func codesBelow(count int) (codes []int32) {
	for code := int32(1); int(code) < count; code++ {
		codes = append(codes, code)
	}
	return codes
}

// topCodes returns the eligible codes from 1 up to count that sort first, at most limit. The lower code wins a tie.
func topCodes(count, limit int, eligible func(int32) bool, compare func(a, b int32) int) []int32 {
	var top []int32
	for code := int32(1); int(code) < count; code++ {
		if !eligible(code) || len(top) == limit && compare(code, top[limit-1]) >= 0 {
			continue
		}
		at, _ := slices.BinarySearchFunc(top, code, func(a, b int32) int { return cmp.Or(compare(a, b), cmp.Compare(a, b)) })
		top = slices.Insert(top, at, code)
		top = top[:min(len(top), limit)]
	}
	return top
}

// recoded returns a column with each code replaced by codes[code]. That is the same column if none changes, as is usual.
func recoded(column, codes []int32) []int32 {
	if !slices.ContainsFunc(column, func(code int32) bool { return codes[code] != code }) {
		return column
	}
	result := make([]int32, len(column))
	for i, code := range column {
		result[i] = codes[code]
	}
	return result
}
