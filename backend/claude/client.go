// Package claude speaks to the Message Batches API. It never repeats a call: its caller knows what is safe to repeat.
package claude

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"tanda/backend/shop"
)

const (
	defaultAddress = "https://api.anthropic.com"

	// The SDK has no timeout of its own.
	callTimeout     = 30 * time.Second
	transferTimeout = 5 * time.Minute
)

// A connection serves one call: a POST that died on a stale one would look as if it might have arrived.
var web = &http.Client{
	Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Client calls the service with one key.
type Client struct {
	// Workspace is the key's workspace, and Clock the service's time at Open. Either is zero if the service omitted it.
	Workspace string
	Clock     time.Time

	batches anthropic.MessageBatchService
}

// Open checks a key with a free call that sends no text. An empty address means Anthropic's.
func Open(ctx context.Context, address, key string) (*Client, error) {
	if key == "" {
		return nil, shop.Fail(shop.NoKey, "claude.no_key", nil)
	}
	sdk := anthropic.NewClient(option.WithoutEnvironmentDefaults(), option.WithMaxRetries(0), option.WithHTTPClient(web),
		option.WithBaseURL(cmp.Or(address, defaultAddress)), option.WithAPIKey(key))
	c := &Client{batches: sdk.Messages.Batches}

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var reply *http.Response
	_, err := c.batches.List(ctx, anthropic.MessageBatchListParams{Limit: anthropic.Int(1)}, option.WithResponseInto(&reply))
	if err != nil {
		return nil, explainOpening(err)
	}
	c.Workspace = reply.Header.Get("Anthropic-Workspace-Id")
	c.Clock, _ = http.ParseTime(reply.Header.Get("Date"))
	return c, nil
}

// Remote is a batch as the service describes it.
type Remote struct {
	ID        string
	Requests  int
	Ended     bool
	Cancelled bool // asked to stop, whether or not it has
}

func remote(batch *anthropic.MessageBatch) Remote {
	n := batch.RequestCounts
	return Remote{
		ID:        batch.ID,
		Requests:  int(n.Processing + n.Succeeded + n.Errored + n.Canceled + n.Expired),
		Ended:     batch.ProcessingStatus == anthropic.MessageBatchProcessingStatusEnded,
		Cancelled: !batch.CancelInitiatedAt.IsZero(),
	}
}

// Get describes a batch.
func (c *Client) Get(ctx context.Context, id string) (Remote, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	batch, err := c.batches.Get(ctx, id, anthropic.MessageBatchGetParams{})
	switch {
	case err != nil:
		return Remote{}, explain(err)
	case batch == nil || batch.ID != id:
		return Remote{}, garbled()
	}
	return remote(batch), nil
}

// Since lists the workspace's batches created from that time on, other programs' included.
func (c *Client) Since(ctx context.Context, since time.Time) ([]Remote, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTimeout)
	defer cancel()
	var found []Remote
	newestFirst := c.batches.ListAutoPaging(ctx, anthropic.MessageBatchListParams{Limit: anthropic.Int(100)})
	for newestFirst.Next() {
		batch := newestFirst.Current()
		if batch.CreatedAt.Before(since) {
			break
		}
		found = append(found, remote(&batch))
	}
	return found, explain(newestFirst.Err())
}

// Cancel asks a batch to stop. What it has answered can still be collected once it ends.
func (c *Client) Cancel(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	_, err := c.batches.Cancel(ctx, id, anthropic.MessageBatchCancelParams{})
	return explain(err)
}
