package googletest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/oauth2/jws" //nolint:staticcheck // it reads what package jwt signs
)

// Account is the address of the one service account that the fake knows.
const Account = "tanda@panaderia.iam.example"

const token = "googletest-token"

// accountKey is short, since it guards nothing and a longer one is slow to make.
var accountKey = sync.OnceValue(func() *rsa.PrivateKey {
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		panic(err) // only for a size that Go refuses
	}
	return key
})

// KeyFile writes the account's key file in a folder of its own, and returns its path.
func (f *Fake) KeyFile(t testing.TB) string {
	t.Helper()
	key, err := x509.MarshalPKCS8PrivateKey(accountKey())
	if err != nil {
		t.Fatal(err)
	}
	content, err := json.Marshal(map[string]string{
		"type": "service_account", "client_email": Account, "token_uri": f.URL + "/token",
		"private_key": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "cuenta.json")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (f *Fake) grantToken(w http.ResponseWriter, r *http.Request) {
	assertion := r.FormValue("assertion")
	claims, err := jws.Decode(assertion)
	if err != nil || jws.Verify(assertion, &accountKey().PublicKey) != nil ||
		claims.Iss != Account || !strings.HasSuffix(claims.Scope, "/drive.readonly") {
		http.Error(w, `{"error": "invalid_grant"}`, http.StatusBadRequest)
		return
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"access_token": token, "token_type": "Bearer", "expires_in": 3600})
}
