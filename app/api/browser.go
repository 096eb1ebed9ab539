package api

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"

	"tanda/backend/shop"
	"tanda/backend/words"
)

// Loopback offers an App to the owner's browser, and to no other site or user of the computer.
type Loopback struct {
	listener net.Listener
	port     string
	token    string
}

// Listen claims a port of 127.0.0.1. Port 0 is any free one.
func Listen(port uint16) (*Loopback, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)})
	if err != nil {
		return nil, shop.Fail(shop.Busy, "app.cannot_listen", shop.Facts{"Port": port}).Because(err)
	}
	return &Loopback{listener, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), rand.Text()}, nil
}

// Address is what she opens. Whoever has it has her data, for as long as this run lasts.
func (l *Loopback) Address() string {
	return "http://" + l.listener.Addr().String() + "/?token=" + l.token
}

// Serve answers until ctx ends, and then lets the calls in hand finish.
func (l *Loopback) Serve(ctx context.Context, app *App) error {
	server := &http.Server{
		Handler:           l.guard(app, app.preferences.language),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

func (l *Loopback) guard(next http.Handler, language func() words.Language) http.Handler {
	cookieName := "tanda_" + l.port // a browser shares cookies among the ports of a host
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cookie, noCookie := r.Cookie(cookieName)
		switch {
		case !l.isOwnPage(r):
			refuse(w, r, language())
		case r.Method == http.MethodGet && l.isToken(r.URL.Query().Get("token")):
			http.SetCookie(w, &http.Cookie{
				Name: cookieName, Value: l.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode,
			})
			http.Redirect(w, r, "/", http.StatusSeeOther)
		case noCookie == nil && l.isToken(cookie.Value):
			next.ServeHTTP(w, r)
		default:
			refuse(w, r, language())
		}
	})
}

// isOwnPage tells our page from a site whose name points at loopback, and from any other that calls us.
func (l *Loopback) isOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return (r.Host == "127.0.0.1:"+l.port || r.Host == "localhost:"+l.port) && (origin == "" || origin == "http://"+r.Host)
}

func (l *Loopback) isToken(given string) bool {
	return subtle.ConstantTimeCompare([]byte(given), []byte(l.token)) == 1
}

// refuse speaks to a person who opened the page, and in JSON to a page left open from an earlier run.
func refuse(w http.ResponseWriter, r *http.Request, language words.Language) {
	failure := explain(shop.Fail(shop.Refused, "app.refused", nil), language)
	if r.Method == http.MethodGet {
		http.Error(w, failure.Message, http.StatusForbidden)
		return
	}
	replyFailure(w, http.StatusForbidden, failure)
}
