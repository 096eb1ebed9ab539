package sheet

import (
	"iter"
	"sync"
)

const (
	topRows      = 200      // of each sheet, which callers keep to find its table
	usualText    = 32 << 10 // in a row or a shared string: about the most that Excel lets a cell hold
	cellOverhead = 8        // besides its text, so that width counts too
)

// textBudget limits the text of a whole book to maxBookText. Callers keep rows by number, which bounds their memory only while
// rows are of a usual size. So it counts the top of every sheet, and below that whatever passes usualText.
type textBudget struct {
	mu    sync.Mutex
	total int
}

// limit returns the rows of one more sheet, which count once however often they are read.
func (b *textBudget) limit(rows iter.Seq2[Row, error]) iter.Seq2[Row, error] {
	counted := 0
	fits := func(size int) bool {
		b.mu.Lock()
		defer b.mu.Unlock()
		if size > counted {
			b.total, counted = b.total+size-counted, size
		}
		return b.total <= maxBookText
	}
	return func(yield func(Row, error) bool) {
		index, size := 0, 0
		for row, err := range rows {
			more := budgetedSize(row, index)
			index, size = index+1, size+more
			if more > 0 && !fits(size) {
				yield(Row{}, tooMuchText())
				return
			}
			if !yield(row, err) {
				return
			}
		}
	}
}

func budgetedSize(row Row, index int) int {
	text := 0
	for i := range row.Cells {
		text += len(row.Cells[i].Text)
	}
	if index < topRows {
		return text + cellOverhead*len(row.Cells)
	}
	return max(text-usualText, 0)
}
