// Package google downloads a Google Sheet into memory as a workbook, by its shared link or as a service account.
// Its errors never hold the link, nor anything else that Google or the network said.
package google

import (
	"context"
	"mime"
	"net/http"
	"os"
	"strings"
	"time"

	"tanda/backend/shop"
)

const (
	sizeLimit = 100 << 20
	timeLimit = 3 * time.Minute
)

// Client downloads sheets.
type Client struct {
	hosts     hosts
	transport http.RoundTripper
	sizeLimit int64
	timeLimit time.Duration
}

// New returns a client of Google, or of the address in TANDA_GOOGLE_URL.
func New() *Client {
	return &Client{
		hosts:     hosts{standIn: strings.TrimSuffix(os.Getenv("TANDA_GOOGLE_URL"), "/")},
		transport: http.DefaultTransport,
		sizeLimit: sizeLimit,
		timeLimit: timeLimit,
	}
}

// Workbook is a whole sheet at one moment. Nothing in it is redacted.
type Workbook struct {
	Title   string // empty if Google gave none
	Content []byte // an xlsx file
}

// Download tries once. With the path of a key file it asks as that service account, and with "" as anyone with the link.
func (c *Client) Download(ctx context.Context, link Link, keyFile string) (Workbook, error) {
	limited, cancel := context.WithTimeout(ctx, c.timeLimit)
	defer cancel()
	book, err := c.download(limited, link, keyFile)
	switch {
	case err == nil:
		return book, nil
	case ctx.Err() != nil:
		return Workbook{}, ctx.Err()
	case limited.Err() != nil:
		return Workbook{}, shop.Fail(shop.TimedOut, "google.timed_out", nil)
	}
	return Workbook{}, err
}

func (c *Client) download(ctx context.Context, link Link, keyFile string) (Workbook, error) {
	if keyFile != "" && !link.published { // Drive does not know a published copy
		return c.downloadFromDrive(ctx, link, keyFile)
	}
	reply, err := c.get(ctx, c.hosts.address(docsHost)+link.exportPath(), "")
	if err != nil {
		return Workbook{}, err
	}
	if reply.status != http.StatusOK {
		return Workbook{}, sharedFailure(reply, link)
	}
	return Workbook{Title: titleIn(reply.header), Content: reply.body}, checkWorkbook(reply, notShared(link))
}

func titleIn(header http.Header) string {
	_, parameters, _ := mime.ParseMediaType(header.Get("Content-Disposition")) // a sheet can do without a title
	return strings.TrimSuffix(parameters["filename"], ".xlsx")
}
