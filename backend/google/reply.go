package google

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// reply is an answer that was read to its end.
type reply struct {
	status int
	header http.Header
	body   []byte
}

// get drops the errors of net/http, since they quote the address.
func (c *Client) get(ctx context.Context, address, token string) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return reply{}, noNetwork()
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token) // net/http keeps it from a redirect to another domain
	}
	response, err := (&http.Client{Transport: c.transport, CheckRedirect: c.hosts.checkRedirect}).Do(request)
	if err != nil {
		return reply{}, noNetwork()
	}
	defer response.Body.Close()
	if response.ContentLength > c.sizeLimit {
		return reply{}, c.tooLarge()
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, c.sizeLimit+1))
	switch {
	case int64(len(body)) > c.sizeLimit:
		return reply{}, c.tooLarge()
	case err != nil: // even a refusal, since its reason may be what was lost
		return reply{}, Cut()
	}
	return reply{response.StatusCode, response.Header, body}, nil
}

// checkWorkbook returns ifPage for a web page, which is how Google asks to sign in.
// A zip file ends with its directory, so a cut one shows even if the reply gave no length.
func checkWorkbook(r reply, ifPage error) error {
	if _, err := zip.NewReader(bytes.NewReader(r.body), int64(len(r.body))); err == nil {
		return nil
	}
	if strings.HasPrefix(r.header.Get("Content-Type"), "text/html") || strings.HasPrefix(http.DetectContentType(r.body), "text/html") {
		return ifPage
	}
	return Cut()
}

// reason is Google's own name for a failure, or "" if the body is not one of its errors.
func (r reply) reason() string {
	var body struct {
		Error struct {
			Status string
			Errors []struct{ Reason string }
		}
	}
	_ = json.Unmarshal(r.body, &body) // some errors come as HTML
	if len(body.Error.Errors) > 0 {
		return body.Error.Errors[0].Reason
	}
	return body.Error.Status
}

func (r reply) redirectsToSignIn() bool {
	target, err := url.Parse(r.header.Get("Location"))
	return err == nil && target.Host == signInHost
}

// retryAfter reads the header in both its forms. A date counts from Google's clock, since hers may be wrong.
func (r reply) retryAfter() time.Duration {
	asked := r.header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(asked, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, longestWait)
	}
	until, err := http.ParseTime(asked)
	if err != nil {
		return 0
	}
	now, err := http.ParseTime(r.header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return min(max(until.Sub(now), 0), longestWait)
}
