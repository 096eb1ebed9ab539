package claude

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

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

// haltIn returns the halt that a message of the service describes. Some halts have no status or type of their own.
func haltIn(message string) shop.Halt {
	message = strings.ToLower(message)
	switch {
	case strings.Contains(message, "spend_limit_reached"), strings.Contains(message, "api usage limits"): // her tier's, or her own
		return shop.HaltSpendCap
	case strings.Contains(message, "credit balance is too low"):
		return shop.HaltNoCredit
	}
	return ""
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
	case isRejection(reply) && strings.Contains(reply.RawJSON(), "anthropic-workspace-id"):
		return shop.Fail(shop.BadKey, "claude.no_workspace", nil).Because(err)
	case isRejection(reply):
		return shop.Fail(shop.ServiceFailed, "claude.rejected", shop.Facts{"Detail": detailOf(reply)}).Because(err)
	}
	return shop.Fail(shop.ServiceFailed, "claude.unavailable", nil).Because(err)
}

// explainOpening is explain for the call that proves a key. It names no model, so only the key can be what is rejected.
func explainOpening(err error) error {
	failure := explain(err)
	reply, replied := errors.AsType[*anthropic.Error](err)
	if replied && isRejection(reply) && shop.CodeOf(failure) == shop.ServiceFailed {
		return shop.Fail(shop.BadKey, "claude.key_rejected", shop.Facts{"Detail": detailOf(reply)}).Because(err)
	}
	return failure
}

func detailOf(reply *anthropic.Error) string {
	return excerpt(cmp.Or(reply.Message, http.StatusText(reply.StatusCode)))
}

// excerpt makes a message of the service fit inside a sentence of ours.
func excerpt(message string) string {
	words := strings.FieldsFunc(message, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.TrimSuffix(fmt.Sprintf("%.200s", strings.Join(words, " ")), ".")
}

// Unanswered explains why so many requests failed free of charge, given the Reason of their answers.
func Unanswered(count int, reason string) *shop.Error {
	kind, message, _ := strings.Cut(reason, ": ")
	facts := shop.Facts{"Count": count, "Detail": cmp.Or(message, kind)}
	switch {
	case kind == "expired", slices.Contains(transientErrors, kind):
		return shop.Fail(shop.ServiceFailed, "claude.unanswered_busy", facts)
	case RefusesModel(kind):
		return shop.Fail(shop.ServiceFailed, "claude.unanswered_model", facts)
	}
	return shop.Fail(shop.ServiceFailed, "claude.unanswered_rejected", facts)
}

// RefusesModel reports whether a request's kind of error means that the account cannot use its model.
func RefusesModel(kind string) bool { return kind == "not_found_error" || kind == "permission_error" }

func garbled() *shop.Error { return shop.Fail(shop.ServiceFailed, "claude.garbled", nil) }

func isRejection(reply *anthropic.Error) bool {
	return reply.StatusCode == http.StatusBadRequest || reply.StatusCode == http.StatusRequestEntityTooLarge
}

// HaltOf returns the halt behind a failed call, if the account cannot pay.
func HaltOf(err error) shop.Halt {
	reply, replied := errors.AsType[*anthropic.Error](err)
	switch {
	case !replied:
		return ""
	case reply.StatusCode == http.StatusPaymentRequired:
		return cmp.Or(haltIn(reply.RawJSON()), shop.HaltNoCredit)
	}
	return haltIn(reply.RawJSON())
}

// IsTransient reports whether waiting may cure a failure, and how long the service asked us to wait.
func IsTransient(err error) (transient bool, after time.Duration) {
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
