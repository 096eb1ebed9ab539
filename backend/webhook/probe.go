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

// Probe tests from this computer that the webhook listens and takes its token. It stores and counts nothing.
func Probe(ctx context.Context, settings shop.WebhookSettings) error {
	if !settings.On {
		return shop.Fail(shop.Refused, "webhook.is_off", nil)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, URL(settings), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+settings.Token)
	request.Header.Set(testHeader, "1")
	client := http.Client{
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       headerTimeout,
	}
	port := shop.Facts{"Port": strconv.Itoa(settings.Port)}
	reply, err := client.Do(request)
	if err != nil {
		return shop.Fail(shop.NoNetwork, "webhook.silent", port).Because(err)
	}
	defer reply.Body.Close()
	if reply.Header.Get(testHeader) != testPassed {
		return shop.Fail(shop.Busy, "webhook.port_taken", port)
	}
	return nil
}
