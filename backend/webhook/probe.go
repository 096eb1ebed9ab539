package webhook

import (
	"context"
	"net/http"
	"strconv"

	"tanda/backend/shop"
)

// A request with testHeader has its token checked, and stores nothing. The answer repeats the header.
const (
	testHeader = "Tanda-Test"
	testPassed = "passed"
)

// challenge answers a request that lacks the token.
const challenge = `Basic realm="Tanda"`

// Probe tests from this computer that the webhook listens and takes its token. It stores and counts nothing.
// It asks without the token first, so that another program on that port is not handed it.
func Probe(ctx context.Context, settings shop.WebhookSettings) error {
	if !settings.On {
		return shop.Fail(shop.Refused, "webhook.is_off", nil)
	}
	port := shop.Facts{"Port": strconv.Itoa(settings.Port)}
	for _, step := range []struct{ token, header, want string }{
		{"", "WWW-Authenticate", challenge},
		{settings.Token, testHeader, testPassed},
	} {
		reply, err := postTest(ctx, URL(settings), step.token)
		if err != nil {
			return shop.Fail(shop.NoNetwork, "webhook.silent", port).Because(err)
		}
		if reply.Get(step.header) != step.want {
			return shop.Fail(shop.Busy, "webhook.port_taken", port)
		}
	}
	return nil
}

func postTest(ctx context.Context, url, token string) (http.Header, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set(testHeader, "1")
	client := http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       headerTimeout,
	}
	reply, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	return reply.Header, nil
}
