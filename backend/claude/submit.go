package claude

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"tanda/backend/shop"
)

// stallTimeout is how long a submission may go without sending a byte or getting its reply.
var stallTimeout = time.Minute

// Submit creates a batch with one POST. After a failure the batch may exist, unless refused says that it cannot.
//
// Ending ctx stops an upload that is not complete, and so makes no batch. Once the last byte has left, Submit
// waits for the reply all the same: without the batch's id, nobody could cancel it.
func (c *Client) Submit(ctx context.Context, s Submission) (id string, refused bool, err error) {
	call, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	body := &upload{stopped: ctx.Err, stall: time.AfterFunc(stallTimeout, hangUp)}
	defer body.stall.Stop()
	defer context.AfterFunc(ctx, func() {
		if body.withhold() {
			hangUp()
		}
	})()

	batch, err := c.batches.New(call, s.params(), option.WithMiddleware(body.attach))
	switch {
	case err == nil && batch != nil && batch.ID != "":
		return batch.ID, false, nil
	case err == nil:
		return "", false, garbled()
	}
	refused = body.withhold() || isRefusal(err)
	switch {
	case refused && ctx.Err() != nil:
		return "", true, ctx.Err()
	case call.Err() != nil:
		return "", refused, shop.Fail(shop.NoNetwork, "claude.stalled", nil).Because(err)
	}
	return "", refused, explain(err)
}

// upload is the body of a submission. The service cannot make a batch of a body that lacks its last bytes.
type upload struct {
	io.ReadCloser
	stopped func() error // fails once the caller wants to stop
	stall   *time.Timer

	mu       sync.Mutex
	left     int64
	complete bool
	withheld bool
}

func (u *upload) attach(request *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	u.ReadCloser, u.left = request.Body, request.ContentLength
	request.Body, request.GetBody = u, nil // with GetBody the transport could send a copy that is not watched
	return next(request)
}

func (u *upload) Read(p []byte) (int, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.complete && (u.withheld || u.stopped() != nil) {
		return 0, context.Canceled
	}
	u.stall.Reset(stallTimeout)
	n, err := u.ReadCloser.Read(p)
	u.left -= int64(n)
	u.complete = u.left <= 0
	return n, err
}

// withhold keeps the rest of the body from leaving, and reports whether there was any.
func (u *upload) withhold() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.withheld = true
	return !u.complete
}
