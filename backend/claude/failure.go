package claude

import (
	"cmp"
	"errors"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"

	"tanda/backend/shop"
)

// refusals are the statuses which prove that a request did nothing.
var refusals = []int{
	http.StatusBadRequest, http.StatusUnauthorized, http.StatusPaymentRequired, http.StatusForbidden,
	http.StatusNotFound, http.StatusRequestEntityTooLarge, http.StatusTooManyRequests,
}

func isRefusal(err error) bool {
	reply, ok := errors.AsType[*anthropic.Error](err)
	return ok && slices.Contains(refusals, reply.StatusCode)
}

// The service tells of an empty balance by these words alone.
func saysNoCredit(message string) bool {
	return strings.Contains(strings.ToLower(message), "credit balance is too low")
}

// explain turns the failure of a call into one that the owner can act on.
func explain(err error) error {
	if err == nil {
		return nil
	}
	reply, replied := errors.AsType[*anthropic.Error](err)
	if !replied {
		if _, ofNetwork := errors.AsType[net.Error](err); ofNetwork {
			return shop.Fail(shop.NoNetwork, "claude.no_network", nil).Because(err)
		}
		return garbled().Because(err)
	}
	switch status := reply.StatusCode; {
	case HaltOf(err) != "":
		return HaltOf(err).Failure().Because(err)
	case status == http.StatusUnauthorized:
		return shop.Fail(shop.BadKey, "claude.bad_key", nil).Because(err)
	case status == http.StatusForbidden:
		return shop.Fail(shop.BadKey, "claude.not_allowed", nil).Because(err)
	case isRejection(reply):
		detail := cmp.Or(reply.Message, http.StatusText(status))
		return shop.Fail(shop.ServiceFailed, "claude.rejected", shop.Facts{"Detail": detail}).Because(err)
	}
	return shop.Fail(shop.ServiceFailed, "claude.unavailable", nil).Because(err)
}

func garbled() *shop.Error { return shop.Fail(shop.ServiceFailed, "claude.garbled", nil) }

func isRejection(reply *anthropic.Error) bool {
	return reply.StatusCode == http.StatusBadRequest || reply.StatusCode == http.StatusRequestEntityTooLarge
}

// HaltOf returns the halt that a failed call tells of, if the account cannot pay.
func HaltOf(err error) shop.Halt {
	reply, replied := errors.AsType[*anthropic.Error](err)
	switch {
	case !replied:
		return ""
	case strings.Contains(reply.RawJSON(), "spend_limit_reached"):
		return shop.HaltSpendCap
	case reply.StatusCode == http.StatusPaymentRequired, saysNoCredit(reply.RawJSON()):
		return shop.HaltNoCredit
	}
	return ""
}

// Passes reports whether waiting may cure a failure, and how long the service asked to be left alone.
func Passes(err error) (passes bool, after time.Duration) {
	if code := shop.CodeOf(err); code != shop.NoNetwork && code != shop.ServiceFailed {
		return false, 0
	}
	reply, replied := errors.AsType[*anthropic.Error](err)
	if !replied {
		return true, 0
	}
	seconds, _ := strconv.Atoi(reply.Response.Header.Get("Retry-After"))
	return !isRejection(reply), time.Duration(seconds) * time.Second
}
