package importer

import (
	"context"
	"iter"
)

// chunks yields the rows from a position on, in groups, reading the next while the caller works on this one.
// There is always a last group, if only an empty one, and it comes only once the file has been read to its end.
func (s *stream) chunks(ctx context.Context, start, size int) iter.Seq2[[]row, error] {
	return func(yield func([]row, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		ready := make(chan []row, 1)
		var failure error
		go func() {
			defer close(ready)
			failure = s.readAhead(ctx, start, size, ready)
		}()
		defer func() {
			stop()
			for range ready { // waits for the reader, so that the file can be closed
			}
		}()
		for rows := range ready {
			if !yield(rows, nil) {
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

func (s *stream) readAhead(ctx context.Context, start, size int, ready chan<- []row) error {
	var rows []row
	for r, err := range s.from(ctx, start) {
		if err == nil && len(rows) == size {
			ready <- rows
			rows, err = make([]row, 0, size), ctx.Err()
		}
		if err != nil {
			return err
		}
		rows = append(rows, *r)
	}
	ready <- rows
	return nil
}
