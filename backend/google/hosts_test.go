package google

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"tanda/backend/google/googletest"
	"tanda/backend/shop"
)

func TestOnlyGoogleOverHTTPSIsTrusted(t *testing.T) {
	for address, want := range map[string]bool{
		hosts{}.address(docsHost) + "/spreadsheets":              true,
		hosts{}.address(driveHost) + "/drive":                    true,
		"https://oauth2.googleapis.com/token":                    true,
		"https://doc-0s-sheets.googleusercontent.com/export/abc": true,
		"http://doc-0s-sheets.googleusercontent.com/export/abc":  false,
		"https://docs.google.com:8443/":                          false,
		"https://docs.google.com.pan.example/":                   false,
		"https://docs.google.com@pan.example/":                   false,
		"https://pan.example/?next=https://docs.google.com":      false,
		"": false,
	} {
		if got := (hosts{}).trusts(address); got != want {
			t.Errorf("%q: trusted is %t", address, got)
		}
		if (hosts{standIn: "http://127.0.0.1:0"}).trusts(address) {
			t.Errorf("%q is trusted beside a stand-in", address)
		}
	}
}

func TestARedirectToSignInMeansNotShared(t *testing.T) {
	r := reply{status: http.StatusFound, header: http.Header{"Location": {"https://" + signInHost + "/ServiceLogin"}}}
	wantFailure(t, sharedFailure(r, Link{id: id}), shop.NotShared, "not_shared")
}

// bystander is a server that no request may reach.
func bystander(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("another host was asked for %s", r.URL)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func redirectTo(address string) googletest.Fault {
	return func(w http.ResponseWriter, r *http.Request, _ []byte) { http.Redirect(w, r, address, http.StatusFound) }
}

func TestARedirectElsewhereIsNotFollowed(t *testing.T) {
	fake := googletest.Start(t)
	fake.Fail(redirectTo(bystander(t) + "/content"))
	_, err := New().Download(t.Context(), Link{id: id}, "")
	wantFailure(t, err, shop.UnexpectedReply, "redirected")
}

func TestRedirectsEndAndDoNotPassTheLinkOn(t *testing.T) {
	fake := googletest.Start(t)
	var loop googletest.Fault
	loop = func(w http.ResponseWriter, r *http.Request, _ []byte) {
		if r.Referer() != "" {
			t.Errorf("referred by %s", r.Referer())
		}
		fake.Fail(loop)
		redirectTo("/content")(w, r, nil)
	}
	fake.Fail(loop)
	_, err := New().Download(t.Context(), Link{id: id}, "")
	wantFailure(t, err, shop.UnexpectedReply, "redirected")
}
