package googletest

import (
	"fmt"
	"net/http"
	"strconv"
)

// Fault answers a download in place of the workbook.
type Fault func(w http.ResponseWriter, r *http.Request, workbook []byte)

// Refusal is one of Google's errors. An empty retryAfter leaves the header out.
func Refusal(status int, reason, retryAfter string) Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ []byte) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		refuse(w, status, reason)
	}
}

// RateLimited is a 429 that asks for a wait of so many seconds.
func RateLimited(seconds int) Fault {
	return Refusal(http.StatusTooManyRequests, "rateLimitExceeded", strconv.Itoa(seconds))
}

// Unavailable is a 503.
func Unavailable(w http.ResponseWriter, _ *http.Request, _ []byte) {
	refuse(w, http.StatusServiceUnavailable, "backendError")
}

// Cut promises the whole workbook and sends half.
func Cut(w http.ResponseWriter, _ *http.Request, workbook []byte) {
	w.Header().Set("Content-Length", strconv.Itoa(len(workbook)))
	_, _ = w.Write(workbook[:len(workbook)/2])
}

// CutQuietly sends half of the workbook as if it were all.
func CutQuietly(w http.ResponseWriter, _ *http.Request, workbook []byte) {
	_, _ = w.Write(workbook[:len(workbook)/2])
}

// Stall sends half of the workbook, and then nothing until the client leaves.
func Stall(w http.ResponseWriter, r *http.Request, workbook []byte) {
	Cut(w, r, workbook)
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

// SignInPage is a 200 of HTML, with a table that must not be taken for orders.
func SignInPage(w http.ResponseWriter, _ *http.Request, _ []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = fmt.Fprint(w, "<html><body><h1>Acceder</h1><table><tr><td>Correo</td><td>Contraseña</td></tr></table></body></html>")
}

// refuse quotes the id in its message, as Google does.
func refuse(w http.ResponseWriter, status int, reason string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, `{"error": {"code": %d, "message": "File: %s", "errors": [{"reason": %q}]}}`, status, ID, reason)
}
