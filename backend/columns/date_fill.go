package columns

import "tanda/backend/shop"

// Gaps is what a table's top shows of the sales that have an empty date cell.
type Gaps struct {
	Row     int  // the first such row; 0 if there are too few to be a habit
	Plainly bool // the book gives each day once, so the rows under it are of that day
}

// DateGaps looks at the rows that would be undated. An order's further lines are not, since they have its date.
func (t Table) DateGaps(layout Layout) Gaps {
	if !layout.Has(shop.FieldDate) || layout.Reviews {
		return Gaps{}
	}
	layout.Dating.Fill = false
	var (
		reader          = NewReader(layout, Conventions{}, new(Evidence))
		gaps            Gaps
		rows, undated   int
		number          string
		seen, eachOnce  = map[dateCell]bool{}, true
		undatedAtTheTop bool
	)
	for _, row := range t.Sample {
		record, cell := reader.Read(row), cellAt(row, layout.Column(shop.FieldDate))
		if date := readWrittenDate(inMonth(cell, reader.dates.month)).dateCell; date.readable() && !cell.Merged {
			eachOnce = eachOnce && !seen[date] && date.clock == 0
			seen[date] = true
		}
		if record.Fault != "" && record.Fault != shop.BadDate {
			continue
		}
		rows++
		if isBlank(cell) && (record.Number == "" || record.Number != number) {
			undated++
			undatedAtTheTop = undatedAtTheTop || len(seen) == 0
			if gaps.Row == 0 && len(seen) > 0 {
				gaps.Row = row.Number
			}
		}
		number = record.Number
	}
	if undated < 2 || undated*8 < rows {
		return Gaps{}
	}
	gaps.Plainly = eachOnce && !undatedAtTheTop && len(seen) > 1 && undated*3 >= rows
	return gaps
}
