package parse

import (
	"context"
	"iter"
)

// groupBytes ends a group of long texts early. A chunk of ordinary rows has a fortieth of it.
const groupBytes = 8 << 20

// sized points to an item that knows how many bytes of text it holds.
type sized[T any] interface {
	*T
	size() int
}

// Ahead yields items in groups of up to size, gathering the next in a goroutine while the caller works on this one.
// There is always a last group, if only an empty one, and it comes only once the items have ended with no error.
// A group is reused when the caller asks for the next.
func Ahead[T any, P sized[T]](ctx context.Context, items iter.Seq2[P, error], size int) iter.Seq2[[]T, error] {
	return func(yield func([]T, error) bool) {
		ctx, stop := context.WithCancel(ctx)
		ready := make(chan []T, 1)
		var failure error
		go func() {
			defer close(ready)
			failure = gather(ctx, items, size, ready)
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

func gather[T any, P sized[T]](ctx context.Context, items iter.Seq2[P, error], size int, ready chan<- []T) error {
	var groups [3][]T // one with the caller, one in the channel, one being filled
	filling, bytes := 0, 0
	for item, err := range items {
		if err == nil && (len(groups[filling]) == size || bytes >= groupBytes) {
			ready <- groups[filling]
			filling = (filling + 1) % len(groups)
			clear(groups[filling]) // or a shorter group would keep the texts past its end
			groups[filling], bytes, err = groups[filling][:0], 0, ctx.Err()
		}
		if err != nil {
			return err
		}
		groups[filling] = append(groups[filling], *item)
		bytes += item.size()
	}
	ready <- groups[filling]
	return nil
}
