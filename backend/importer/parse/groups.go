package parse

import (
	"context"
	"iter"
)

// groupBytes ends a group of long texts early. The largest chunk of ordinary rows has a tenth of it.
const groupBytes = 8 << 20

// sized points to an item that knows how many bytes of text it holds.
type sized[T any] interface {
	*T
	size() int
}

// Groups yields items in groups of up to size. There is always a last group, if only an empty one, and it comes only
// once the items have ended with no error. A group is reused when the caller asks for the next.
func Groups[T any, P sized[T]](ctx context.Context, items iter.Seq2[P, error], size int) iter.Seq2[[]T, error] {
	return groupsIn(ctx, items, size, make([][]T, 1))
}

// ahead is Groups, but gathers the next in a goroutine while the caller works on this one.
func ahead[T any, P sized[T]](ctx context.Context, items iter.Seq2[P, error], size int) iter.Seq2[[]T, error] {
	return func(yield func([]T, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		ready := make(chan []T, 1)
		var failure error
		go func() {
			defer close(ready)
			// One buffer is with the caller, one in the channel and one is being filled.
			for group, err := range groupsIn(ctx, items, size, make([][]T, 3)) {
				if failure = err; err == nil {
					ready <- group
				}
			}
		}()
		defer func() {
			stop()
			for range ready { // waits for the goroutine, so that the file can be closed
			}
		}()
		for group := range ready {
			if !yield(group, nil) {
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

// groupsIn fills the buffers in turn.
func groupsIn[T any, P sized[T]](ctx context.Context, items iter.Seq2[P, error], size int, buffers [][]T) iter.Seq2[[]T, error] {
	return func(yield func([]T, error) bool) {
		filling, bytes := 0, 0
		for item, err := range items {
			if err == nil && (len(buffers[filling]) == size || bytes >= groupBytes) {
				if !yield(buffers[filling], nil) {
					return
				}
				filling = (filling + 1) % len(buffers)
				clear(buffers[filling]) // or a shorter group would keep the texts past its end
				buffers[filling], bytes, err = buffers[filling][:0], 0, ctx.Err()
			}
			if err != nil {
				yield(nil, err)
				return
			}
			buffers[filling] = append(buffers[filling], *item)
			bytes += item.size()
		}
		yield(buffers[filling], nil)
	}
}
