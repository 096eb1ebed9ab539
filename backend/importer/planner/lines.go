package planner

import (
	"tanda/backend/importer/parse"
	"tanda/backend/shop"
)

// Lines is the stored lines of one source, digested and sorted.
type Lines []rowDigest

// LineBuffer digests stored lines as a file would show them, so that they can be compared with its rows.
type LineBuffer struct {
	digester digester
	bySource map[int64]*digestBuffer
}

// NewLineBuffer returns a buffer for a file with that reading. It keeps only the lines of the given sources.
func NewLineBuffer(reading parse.Reading, sources Sources) *LineBuffer {
	b := &LineBuffer{digester: newDigester(reading), bySource: map[int64]*digestBuffer{}}
	for _, source := range sources {
		b.bySource[source.ID] = &digestBuffer{}
	}
	return b
}

// Add takes a line and the HashText of its comment.
func (b *LineBuffer) Add(line *shop.Line, comment uint64) {
	buffer := b.bySource[line.Source]
	if buffer == nil {
		return
	}
	digest := b.digester.digest(&line.Values, comment)
	digest.ref, digest.order = uint32(line.ID), uint32(line.Order)
	digest.mark(restored, line.Restored)
	digest.mark(ruledCopy, line.RuledCopy)
	digest.mark(wholeOrder, line.WholeOrder)
	buffer.add(digest)
}

// BySource returns the lines by the id of their source.
func (b *LineBuffer) BySource() map[int64]Lines {
	lines := map[int64]Lines{}
	for id, buffer := range b.bySource {
		lines[id] = buffer.sorted()
	}
	return lines
}
