package planner

// DefaultChunkRows is near the fastest size, yet small enough for fine progress and cheap repeats.
const DefaultChunkRows = 2000

// Each commit waits for the disk, so a long file gets larger chunks. Beyond these they only take more memory.
const (
	manyChunks      = 30
	longFileLargest = 4 * DefaultChunkRows
)

const (
	longOrderLines = 32 // a shorter order costs little, however often it is loaded
	reloadsPerRow  = 2  // how many lines an import may load again for each row of its file
)

// longOrder is an order of so many lines that loading it for each chunk is a cost.
type longOrder struct {
	lines int // at most, by the end of the import
	rows  int // in the file
	span  int // from its first row to its last
}

func (p *Plan) addIfLong(rows, lines []rowDigest) {
	size := max(len(rows), len(lines))
	if size < longOrderLines {
		return
	}
	first, last := rows[0].ref, rows[0].ref
	for _, row := range rows {
		first, last = min(first, row.ref), max(last, row.ref)
	}
	p.long = append(p.long, longOrder{lines: size, rows: len(rows), span: int(last - first)})
}

// ChunkRows chooses the size of a chunk. Each chunk loads the whole orders that it touches, so long
// orders get larger chunks, which keeps the work in proportion to the file.
func (p *Plan) ChunkRows() int {
	size := DefaultChunkRows
	for size < longFileLargest && len(p.Rows) > manyChunks*size {
		size *= 2
	}
	for p.linesReloaded(size) > reloadsPerRow*len(p.Rows) {
		size *= 2
	}
	return size
}

func (p *Plan) linesReloaded(chunkRows int) (lines int) {
	for _, order := range p.long {
		lines += order.lines * min(order.rows-1, order.span/chunkRows)
	}
	return lines
}
