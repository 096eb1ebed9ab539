package google

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const (
	driveHost    = "www.googleapis.com"
	signInHost   = "accounts.google.com"
	maxRedirects = 10
)

var googleDomains = []string{".google.com", ".googleapis.com", ".googleusercontent.com"}

// hosts says where requests may go: to Google, or else only to the address that stands in for it.
type hosts struct{ standIn string }

func (h hosts) address(host string) string { return cmp.Or(h.standIn, "https://"+host) }

func (h hosts) trusts(address string) bool {
	target, err := url.Parse(address)
	switch {
	case err != nil:
		return false
	case h.standIn != "":
		return strings.HasPrefix(address, h.standIn+"/")
	}
	return target.Scheme == "https" && slices.ContainsFunc(googleDomains, func(domain string) bool {
		return strings.HasSuffix(target.Host, domain)
	})
}

// checkRedirect stops at a redirect that is not to be followed, which then is the reply.
func (h hosts) checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) >= maxRedirects || next.URL.Host == signInHost || !h.trusts(next.URL.String()) {
		return http.ErrUseLastResponse
	}
	next.Header.Del("Referer") // it would hold the link
	return nil
}
