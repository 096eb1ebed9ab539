package google

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"tanda/backend/shop"
)

// longestWait keeps one wild Retry-After from stopping a sheet for good.
const longestWait = 24 * time.Hour

var (
	transientCodes = []shop.Code{shop.NoNetwork, shop.RateLimited, shop.ServiceFailed, shop.DownloadCut, shop.TimedOut}
	quotaReasons   = []string{"rateLimitExceeded", "userRateLimitExceeded", "dailyLimitExceeded", "downloadQuotaExceeded", "RESOURCE_EXHAUSTED"}
)

// IsTransient reports whether waiting may cure a failure, and the wait that Google asked for, if it did.
func IsTransient(err error) (transient bool, after time.Duration) {
	if asked, ok := errors.AsType[*waitError](err); ok {
		after = asked.after
	}
	return slices.Contains(transientCodes, shop.CodeOf(err)), after
}

type waitError struct {
	status int
	after  time.Duration
}

func (e *waitError) Error() string {
	return fmt.Sprintf("status %d, retry after %v", e.status, e.after)
}

// transientFailure returns nil unless the reply says that Google is busy, which it says alike at every address.
func transientFailure(r reply) error {
	wait := &waitError{r.status, r.retryAfter()}
	switch {
	case r.status == http.StatusTooManyRequests, slices.Contains(quotaReasons, r.reason()):
		return shop.Fail(shop.RateLimited, "google.rate_limited", nil).Because(wait)
	case r.status >= http.StatusInternalServerError, r.status == http.StatusRequestTimeout:
		return shop.Fail(shop.ServiceFailed, "google.unavailable", nil).Because(wait)
	}
	return nil
}

// sharedFailure explains the refusal of a download by link.
func sharedFailure(r reply, link Link) error {
	if err := transientFailure(r); err != nil {
		return err
	}
	switch {
	case r.status == http.StatusRequestEntityTooLarge, r.reason() == exportTooLarge:
		return tooLargeForGoogle()
	case r.reason() == exportForbidden:
		return downloadForbidden()
	case r.status == http.StatusUnauthorized, r.status == http.StatusForbidden, r.redirectsToSignIn():
		return notShared(link)
	case r.status == http.StatusNotFound, r.status == http.StatusGone:
		return shop.Fail(shop.SheetMissing, "google.missing", nil)
	}
	return unexpected(r)
}

// driveFailure explains a refusal to a service account.
func driveFailure(r reply, account Account) error {
	if err := transientFailure(r); err != nil {
		return err
	}
	switch reason := r.reason(); {
	case r.status == http.StatusRequestEntityTooLarge, reason == exportTooLarge:
		return tooLargeForGoogle()
	case reason == exportForbidden:
		return downloadForbidden()
	case reason == "accessNotConfigured":
		return shop.Fail(shop.BadAccount, "google.drive_off", nil)
	case reason == "fileNotExportable":
		return shop.Fail(shop.UnsupportedFile, "google.not_a_sheet", nil)
	case r.status == http.StatusUnauthorized:
		return keyRefused()
	case r.status == http.StatusForbidden, r.status == http.StatusNotFound, r.redirectsToSignIn():
		return notSharedWith(account)
	}
	return unexpected(r)
}

func unexpected(r reply) error {
	if r.header.Get("Location") != "" {
		return shop.Fail(shop.UnexpectedReply, "google.redirected", nil)
	}
	return shop.Fail(shop.UnexpectedReply, "google.unexpected", shop.Facts{"Status": r.status})
}

func notShared(link Link) error {
	if link.published {
		return shop.Fail(shop.NotShared, "google.not_published", nil)
	}
	return shop.Fail(shop.NotShared, "google.not_shared", nil)
}

func notSharedWith(account Account) error {
	return shop.Fail(shop.NotShared, "google.not_shared_with", shop.Facts{"Account": account.Email})
}

// Cut says that what arrived is not a whole workbook.
func Cut() error { return shop.Fail(shop.DownloadCut, "google.cut", nil) }

func noNetwork() error { return shop.Fail(shop.NoNetwork, "google.no_network", nil) }

func keyRefused() error { return shop.Fail(shop.BadAccount, "google.key_refused", nil) }

func downloadForbidden() error { return shop.Fail(shop.NotShared, "google.download_forbidden", nil) }

func tooLargeForGoogle() error { return shop.Fail(shop.TooLarge, "google.too_large_to_export", nil) }

func (c *Client) tooLarge() error {
	return shop.Fail(shop.TooLarge, "google.too_large", shop.Facts{"MiB": c.sizeLimit >> 20})
}
