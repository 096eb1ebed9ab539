package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"slices"
)

// scanMerges finds the ranges that are merged down, in order of their first rows.
// They stand after the cells, which it skips without parsing.
func scanMerges(worksheet io.Reader) ([]merge, error) {
	tags := bufio.NewScanner(worksheet)
	tags.Buffer(make([]byte, streamBufferSize), maxLookahead)
	tags.Split(splitMergeTags)
	var merges []merge
	for tags.Scan() {
		name, attributes := splitTag(tags.Bytes())
		if string(name) != "mergeCell" {
			continue
		}
		first, last, _ := bytes.Cut(attribute(attributes, "ref"), []byte(":"))
		column, top, hasFirst := parseReference(first)
		_, bottom, hasLast := parseReference(last)
		if hasFirst && hasLast && bottom > top {
			merges = append(merges, merge{column: column, top: top, bottom: bottom})
		}
		if len(merges) > maxRows {
			return nil, tooMuchData()
		}
	}
	slices.SortFunc(merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
	return merges, tags.Err()
}

// splitMergeTags is a bufio.SplitFunc for the tags that mention mergeCell.
func splitMergeTags(data []byte, _ bool) (advance int, tag []byte, err error) {
	for {
		found := bytes.Index(data[advance:], []byte("mergeCell"))
		if found < 0 {
			break
		}
		length := bytes.IndexByte(data[advance+found:], '>')
		if length < 0 {
			break
		}
		end := advance + found + length + 1
		if start := bytes.LastIndexByte(data[advance:advance+found], '<'); start >= 0 {
			return end, data[advance+start : end], nil
		}
		advance = end
	}
	if start := bytes.LastIndexByte(data, '<'); start >= 0 && bytes.IndexByte(data[start:], '>') < 0 {
		return start, nil, nil // the rest of this tag is yet to be read
	}
	return len(data), nil, nil
}
