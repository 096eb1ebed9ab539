package api

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestUploadsPickedTogetherShareOneLimit(t *testing.T) {
	app := openApp(t, Config{})
	app.upload(3)
	request, reply := httptest.NewRequest(http.MethodPost, "/api/file/upload?name=grande.csv&more", nil), httptest.NewRecorder()
	request.ContentLength = maxUploadMiB << 20 // it would fit alone, and is refused unread
	app.ServeHTTP(reply, request)
	if body := reply.Body.String(); !strings.Contains(body, `"too_large"`) || !strings.Contains(body, "in all") {
		t.Errorf("the reply was %s", body)
	}
	if files := call[Waiting](app, "file/upload?name=chico.csv&more", sheet(t, 3)).Files; len(files) != 2 {
		t.Errorf("%+v wait, want the two that fit", files)
	}
}
