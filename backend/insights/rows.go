package insights

import "context"

// Row is one row of an export: the ids of the line that gives its sale and of the line that gives its comment.
// Either is 0 if the row has none.
type Row struct {
	Sale, Comment int64
}

// Rows returns the filter's sales, cancelled ones too, and its comments, each once and in the order stored.
// A comment whose own line the filter leaves out goes on a free row of its order, or else on a row by itself.
func (e *Engine) Rows(ctx context.Context, filter Filter) ([]Row, error) {
	s, err := e.selectLines(ctx, filter)
	if err != nil {
		return nil, err
	}
	free := map[int32][]int{} // by basket: the selected lines that have no selected comment
	for i, marks := range s.marks {
		if basket := s.basket[i]; basket != 0 && marks&(saleMark|commentMark) == saleMark {
			free[basket] = append(free[basket], i)
		}
	}
	comments := make([]int64, len(s.id)) // by line: the comment on its row
	for i, marks := range s.marks {
		if marks&commentMark == 0 {
			continue
		}
		row := i
		if others := free[s.basket[i]]; marks&saleMark == 0 && len(others) > 0 {
			row, free[s.basket[i]] = others[0], others[1:]
		}
		comments[row] = s.id[i]
	}
	var rows []Row
	for i, comment := range comments {
		if s.marks[i]&saleMark != 0 {
			rows = append(rows, Row{Sale: s.id[i], Comment: comment})
		} else if comment != 0 {
			rows = append(rows, Row{Comment: comment})
		}
	}
	return rows, nil
}
