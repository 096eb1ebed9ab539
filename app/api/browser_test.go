package api

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"tanda/backend/shop"
)

func serve(t *testing.T) *Loopback {
	t.Helper()
	app := openApp(t, Config{})
	loopback, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- loopback.Serve(ctx, app.App) }()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return loopback
}

//tanda:race
func TestTheTokenIsTradedForACookie(t *testing.T) {
	address := serve(t).Address()
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("serving on %s", address)
	}
	jar, _ := cookiejar.New(nil)
	reply, err := (&http.Client{Jar: jar}).Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()

	body, _ := io.ReadAll(reply.Body)
	if !strings.Contains(string(body), "<title>Tanda") || reply.Request.URL.RawQuery != "" {
		t.Errorf("ended at %s with %s", reply.Request.URL, body)
	}
	if cookie := reply.Request.Response.Cookies()[0]; !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode {
		t.Errorf("the cookie is %s", cookie)
	}
	if policy := reply.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestOnlyOurOwnPageIsAnswered(t *testing.T) {
	loopback := serve(t)
	ours, token := "127.0.0.1:"+loopback.port, loopback.token
	for name, test := range map[string]struct {
		page                        bool
		query, cookie, host, origin string
		want                        int
	}{
		"our page":                  {cookie: token, origin: "http://" + ours, want: http.StatusOK},
		"our page on localhost":     {cookie: token, host: "localhost:" + loopback.port, want: http.StatusOK},
		"no cookie":                 {want: http.StatusForbidden},
		"no cookie, for the page":   {page: true, want: http.StatusForbidden},
		"an earlier run's cookie":   {cookie: "OLD", want: http.StatusForbidden},
		"a wrong token":             {page: true, query: "token=OLD", want: http.StatusForbidden},
		"the token on a call":       {query: "token=" + token, want: http.StatusForbidden},
		"another host":              {cookie: token, host: "shop.example:" + loopback.port, want: http.StatusForbidden},
		"another host, with token":  {page: true, query: "token=" + token, host: "shop.example", want: http.StatusForbidden},
		"another site":              {cookie: token, origin: "https://shop.example", want: http.StatusForbidden},
		"another port of this host": {cookie: token, origin: "http://127.0.0.1:1", want: http.StatusForbidden},
		"a sandboxed page":          {cookie: token, origin: "null", want: http.StatusForbidden},
	} {
		t.Run(name, func(t *testing.T) {
			method, address := http.MethodPost, url.URL{Scheme: "http", Host: ours, Path: "/api/app/state", RawQuery: test.query}
			if test.page {
				method, address.Path = http.MethodGet, "/"
			}
			request, _ := http.NewRequest(method, address.String(), strings.NewReader("{}"))
			request.Host = cmp.Or(test.host, ours)
			request.Header.Set("Origin", test.origin)
			if test.cookie != "" {
				request.AddCookie(&http.Cookie{Name: "tanda_" + loopback.port, Value: test.cookie})
			}
			reply, err := http.DefaultTransport.RoundTrip(request)
			if err != nil {
				t.Fatal(err)
			}
			defer reply.Body.Close()
			if reply.StatusCode != test.want {
				t.Errorf("got %d, want %d", reply.StatusCode, test.want)
			}
		})
	}
}

func TestATakenPortIsNamed(t *testing.T) {
	port, _ := strconv.ParseUint(serve(t).port, 10, 16)
	if _, err := Listen(uint16(port)); shop.CodeOf(err) != shop.Busy {
		t.Errorf("got %v", err)
	}
}
