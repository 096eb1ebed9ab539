package google

import (
	"context"
	"errors"
	"net/http"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/jwt"

	"tanda/backend/shop"
)

const readOnlyScope = "https://www.googleapis.com/auth/drive.readonly"

// token signs in as the account. Each download reads the key file and signs in anew, so that nothing of it is kept.
func (c *Client) token(ctx context.Context, account Account) (string, error) {
	if !c.hosts.trusts(account.tokenURL) {
		return "", shop.Fail(shop.BadAccount, "google.key_elsewhere", nil)
	}
	config := jwt.Config{
		Email: account.Email, PrivateKey: account.key, PrivateKeyID: account.keyID,
		Scopes: []string{readOnlyScope}, TokenURL: account.tokenURL,
	}
	client := &http.Client{Transport: boundTransport{ctx, c.transport}, CheckRedirect: c.hosts.checkRedirect}
	token, err := config.TokenSource(context.WithValue(ctx, oauth2.HTTPClient, client)).Token()
	if refusal, refused := errors.AsType[*oauth2.RetrieveError](err); refused {
		if err := transientFailure(reply{refusal.Response.StatusCode, refusal.Response.Header, refusal.Body}); err != nil {
			return "", err
		}
		return "", keyRefused()
	}
	if err != nil {
		return "", noNetwork()
	}
	return token.AccessToken, nil
}

// boundTransport ends its requests with a context, which package jwt does not do.
type boundTransport struct {
	ctx  context.Context
	next http.RoundTripper
}

func (t boundTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	return t.next.RoundTrip(request.WithContext(t.ctx))
}
