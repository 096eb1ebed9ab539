package webhook

import (
	"cmp"
	"context"
	"crypto/subtle"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"tanda/backend/shop"
	"tanda/backend/store"
	"tanda/backend/words"
)

// Past the burst, a request waits for its turn, and is refused if that would take too long.
const (
	perSecond   = 200
	burst       = 1000
	longestWait = time.Second
	retryAfter  = "5" // seconds
)

// handler can only receive. No answer tells anything of what is stored.
type handler struct {
	db        *store.DB
	limiter   *rate.Limiter
	committer *committer
}

func newHandler(db *store.DB, limiter *rate.Limiter) http.Handler {
	mux, h := http.NewServeMux(), handler{db, limiter, newCommitter(db)}
	mux.Handle("POST "+path, h)
	mux.Handle("POST "+path+"/{$}", h)
	return mux
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !h.admit(w, r) {
		return
	}
	if r.Header.Get(testHeader) != "" {
		w.Header().Set(testHeader, testPassed)
		return
	}
	content, err := io.ReadAll(io.LimitReader(r.Body, maxBytes+1))
	if err != nil {
		postpone(w, r, shop.Fail(shop.NoNetwork, "webhook.cut", nil))
		return
	}
	b := body{content, r.Header.Get("Content-Type"), cmp.Or(r.Header.Get("Idempotency-Key"), r.Header.Get("Webhook-Id"))}
	// A body that came whole is stored even if its sender has hung up.
	result, err := h.committer.receive(context.WithoutCancel(r.Context()), b)
	switch {
	case err != nil:
		postpone(w, r, shop.Fail(shop.CodeOf(err), "webhook.not_stored", nil))
	case result.reason != nil && result.reason.Code == shop.TooLarge:
		refuse(w, r, http.StatusRequestEntityTooLarge, result.reason)
	case result.reason != nil:
		refuse(w, r, http.StatusBadRequest, result.reason)
	case b.isJSON():
		answer(w, http.StatusOK, map[string]bool{"stored": true, "repeat": result.repeat})
	default: // Twilio would send any other answer on to the customer
		w.Header().Set("Content-Type", "text/xml")
		_, _ = io.WriteString(w, "<Response/>") // a sender that misses it sends again
	}
}

// admit answers a request that is not to be read. The token comes before the rate, so that strangers use none of it.
func (h handler) admit(w http.ResponseWriter, r *http.Request) bool {
	ctx, cancel := context.WithTimeout(r.Context(), longestWait)
	defer cancel()
	settings, err := h.db.WebhookSettings(context.WithoutCancel(ctx))
	switch {
	case err != nil || !settings.On:
		postpone(w, r, shop.Fail(shop.Busy, "webhook.not_stored", nil))
	case subtle.ConstantTimeCompare([]byte(tokenOf(r)), []byte(settings.Token)) != 1:
		// Twilio sends its password only after this challenge.
		w.Header().Set("WWW-Authenticate", challenge)
		refuse(w, r, http.StatusUnauthorized, shop.Fail(shop.Refused, "webhook.wrong_token", nil))
	case h.limiter.Wait(ctx) != nil:
		postpone(w, r, shop.Fail(shop.Busy, "webhook.too_fast", nil))
	default:
		return true
	}
	return false
}

func tokenOf(r *http.Request) string {
	if _, password, ok := r.BasicAuth(); ok {
		return password
	}
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

func postpone(w http.ResponseWriter, r *http.Request, why *shop.Error) {
	w.Header().Set("Retry-After", retryAfter)
	refuse(w, r, http.StatusServiceUnavailable, why)
}

func refuse(w http.ResponseWriter, r *http.Request, status int, why *shop.Error) {
	message := words.Nearest(r.Header.Get("Accept-Language")).Explain(why)
	answer(w, status, map[string]any{"error": map[string]any{"code": why.Code, "message": message}})
}

func answer(w http.ResponseWriter, status int, reply any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // a sender that misses it sends again
}
