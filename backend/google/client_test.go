package google

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"tanda/backend/google/googletest"
	"tanda/backend/shop"
	"tanda/backend/words"
)

// wantFailure also wants the failure to have its sentences, and to keep the link to itself.
func wantFailure(t *testing.T, err error, code shop.Code, message string) {
	t.Helper()
	failure, coded := errors.AsType[*shop.Error](err)
	if !coded || failure.Code != code || failure.Message != "google."+message {
		t.Fatalf("got %v (%s), want %s (%s)", err, shop.CodeOf(err), message, code)
	}
	for _, said := range []string{err.Error(), words.Spanish.Explain(err), words.English.Explain(err)} {
		if strings.Contains(said, "Secret") || strings.Contains(said, "<no value>") || said == failure.Message {
			t.Errorf("it says %q", said)
		}
	}
}

func TestEachWayInGivesTheWorkbookAndItsTitle(t *testing.T) {
	workbook := googletest.Workbook(t, [][]any{{"Producto"}, {"Concha"}})
	for name, c := range map[string]struct {
		link           string
		account, large bool
		access         googletest.Access
	}{
		"by link":                  {link: googletest.Link},
		"published":                {link: googletest.PublishedLink},
		"published, with a key":    {link: googletest.PublishedLink, account: true},
		"private":                  {link: googletest.Link, account: true, access: googletest.Private},
		"private and beyond 10 MB": {link: googletest.Link, account: true, access: googletest.Private, large: true},
	} {
		t.Run(name, func(t *testing.T) {
			fake, keyFile := googletest.Start(t), ""
			fake.SetWorkbook(workbook)
			fake.SetAccess(c.access)
			if c.account {
				keyFile = fake.KeyFile(t)
			}
			if c.large {
				fake.SetLarge()
			}
			got, err := New().Download(t.Context(), mustParse(t, c.link), keyFile)
			if err != nil || got.Title != googletest.Title || !bytes.HasPrefix(got.Content, workbook[:len(workbook)-2]) {
				t.Errorf("got %q, %d bytes, %v", got.Title, len(got.Content), err)
			}
		})
	}
}

func TestASheetThatCannotBeSeenSaysWhy(t *testing.T) {
	for _, c := range []struct {
		access  googletest.Access
		link    string
		account bool
		code    shop.Code
		message string
	}{
		{googletest.Private, googletest.Link, false, shop.NotShared, "not_shared"},
		{googletest.Private, googletest.PublishedLink, false, shop.NotShared, "not_published"},
		{googletest.Deleted, googletest.Link, false, shop.SheetMissing, "missing"},
		{googletest.Unshared, googletest.Link, true, shop.NotShared, "not_shared_with"},
		{googletest.Trashed, googletest.Link, true, shop.SheetMissing, "trashed"},
	} {
		t.Run(c.message, func(t *testing.T) {
			fake, keyFile := googletest.Start(t), ""
			fake.SetAccess(c.access)
			if c.account {
				keyFile = fake.KeyFile(t)
			}
			_, err := New().Download(t.Context(), mustParse(t, c.link), keyFile)
			wantFailure(t, err, c.code, c.message)
			if transient, _ := IsTransient(err); transient {
				t.Error("it would be tried again")
			}
			if said := words.Spanish.Explain(err); c.message == "not_shared_with" && !strings.Contains(said, googletest.Account) {
				t.Errorf("%q does not say whom to share with", said)
			}
		})
	}
}

func hangUp(http.ResponseWriter, *http.Request, []byte) { panic(http.ErrAbortHandler) }

func status(code int, headers ...string) googletest.Fault {
	return func(w http.ResponseWriter, _ *http.Request, _ []byte) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(code)
		if code != http.StatusOK {
			_, _ = w.Write([]byte("<html>" + id + "</html>"))
		}
	}
}

func TestEachFaultOfADownloadHasItsMessageAndItsWait(t *testing.T) {
	const lasting = -1
	refusal := googletest.Refusal
	dated := status(503, "Date", "Mon, 02 Mar 2026 10:00:00 GMT", "Retry-After", "Mon, 02 Mar 2026 10:01:30 GMT")
	for name, c := range map[string]struct {
		fault   googletest.Fault
		code    shop.Code
		message string
		wait    time.Duration
		only    string // the one way in that meets it
	}{
		"no answer":             {hangUp, shop.NoNetwork, "no_network", 0, ""},
		"a broken redirect":     {status(302, "Location", "/%zz"+id), shop.NoNetwork, "no_network", 0, ""},
		"cut":                   {googletest.Cut, shop.DownloadCut, "cut", 0, ""},
		"cut quietly":           {googletest.CutQuietly, shop.DownloadCut, "cut", 0, ""},
		"empty":                 {status(200), shop.DownloadCut, "cut", 0, ""},
		"429":                   {googletest.RateLimited(7), shop.RateLimited, "rate_limited", 7 * time.Second, ""},
		"429 as a page":         {status(429), shop.RateLimited, "rate_limited", 0, ""},
		"429 for years":         {googletest.RateLimited(1e9), shop.RateLimited, "rate_limited", longestWait, ""},
		"429 with nonsense":     {status(429, "Retry-After", "-3"), shop.RateLimited, "rate_limited", 0, ""},
		"403 of quota":          {refusal(403, "userRateLimitExceeded", ""), shop.RateLimited, "rate_limited", 0, ""},
		"503":                   {googletest.Unavailable, shop.ServiceFailed, "unavailable", 0, ""},
		"503 with a date":       {dated, shop.ServiceFailed, "unavailable", 90 * time.Second, ""},
		"downloads forbidden":   {refusal(403, "cannotExportFile", ""), shop.NotShared, "download_forbidden", lasting, ""},
		"413":                   {status(413), shop.TooLarge, "too_large_to_export", lasting, ""},
		"400":                   {status(400), shop.UnexpectedReply, "unexpected", lasting, ""},
		"401":                   {status(401), shop.NotShared, "not_shared", lasting, "link"},
		"403":                   {status(403), shop.NotShared, "not_shared", lasting, "link"},
		"410":                   {status(410), shop.SheetMissing, "missing", lasting, "link"},
		"sign-in page":          {googletest.SignInPage, shop.NotShared, "not_shared", lasting, "link"},
		"sign-in page, Drive":   {googletest.SignInPage, shop.NotShared, "not_shared_with", lasting, "account"},
		"401, Drive":            {refusal(401, "authError", ""), shop.BadAccount, "key_refused", lasting, "account"},
		"Drive is off":          {refusal(403, "accessNotConfigured", ""), shop.BadAccount, "drive_off", lasting, "account"},
		"an Excel file":         {refusal(403, "fileNotExportable", ""), shop.UnsupportedFile, "not_a_sheet", lasting, "account"},
		"export link too large": {refusal(403, exportTooLarge, ""), shop.TooLarge, "too_large_to_export", lasting, ""},
	} {
		t.Run(name, func(t *testing.T) {
			fake := googletest.Start(t)
			for way, keyFile := range map[string]string{"link": "", "account": fake.KeyFile(t)} {
				if c.only != "" && c.only != way {
					continue
				}
				fake.Fail(c.fault, c.fault, c.fault) // net/http itself asks again when a kept connection drops
				book, err := New().Download(t.Context(), Link{id: id}, keyFile)
				wantFailure(t, err, c.code, c.message)
				if transient, wait := IsTransient(err); transient != (c.wait != lasting) || wait != max(c.wait, 0) || book.Content != nil {
					t.Errorf("by %s: transient %t, after %v, with %d bytes", way, transient, wait, len(book.Content))
				}
			}
		})
	}
}

func TestADownloadIsCappedInSize(t *testing.T) {
	endless := func(w http.ResponseWriter, r *http.Request, workbook []byte) {
		for r.Context().Err() == nil {
			_, _ = w.Write(workbook)
		}
	}
	for _, fault := range []googletest.Fault{endless, status(200, "Content-Length", "2000000")} {
		googletest.Start(t).Fail(fault)
		client := New()
		client.sizeLimit = 1 << 20
		_, err := client.Download(t.Context(), Link{id: id}, "")
		wantFailure(t, err, shop.TooLarge, "too_large")
	}
}

func TestADownloadIsCappedInTime(t *testing.T) {
	googletest.Start(t).Fail(googletest.Stall)
	client := New()
	client.timeLimit = 50 * time.Millisecond
	_, err := client.Download(t.Context(), Link{id: id}, "")
	wantFailure(t, err, shop.TimedOut, "timed_out")
}

func TestBeingStoppedIsNoFaultOfTheNetwork(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	googletest.Start(t).Fail(func(w http.ResponseWriter, r *http.Request, workbook []byte) {
		stop()
		googletest.Stall(w, r, workbook)
	})
	if _, err := New().Download(ctx, Link{id: id}, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
