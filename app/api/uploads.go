package api

import (
	"io"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"strconv"
	"sync"
	"time"

	"tanda/backend/shop"
)

// An upload stays in memory, so that no copy of her phones reaches the disk. The limit is on
// the sum of the files that she picks together.
const maxUploadMiB = 256

// Upload is a request that is not JSON: POST the file's bytes to the route, with ?name=<its name>
// and, if known, &saved=<when it was last saved, in Unix milliseconds>.
// Only a browser may send it. The window asks with the system's dialog instead.
type Upload []byte

// upload is an Upload once it is read.
type upload struct {
	name    string
	content Upload
	query   url.Values
}

// saved returns when the file was last saved. If the browser does not say, it counts as saved now.
func (u upload) saved() time.Time {
	milliseconds, err := strconv.ParseInt(u.query.Get("saved"), 10, 64)
	if err != nil {
		return time.Now()
	}
	return time.UnixMilli(milliseconds)
}

// handleUpload makes a route of a function that takes a file from a browser.
// A file joins those sent before it if its query has "more".
func handleUpload[Response any](r routes, name string, desktop Desktop, respond answer[upload, Response]) {
	var (
		mu     sync.Mutex // one upload is read at a time
		picked int64      // the bytes of the files that the next may join
	)
	r[name] = route{reflect.TypeFor[Upload](), reflect.TypeFor[Response](), func(call *http.Request) (any, error) {
		query := call.URL.Query()
		file := path.Base(query.Get("name"))
		if desktop != nil || file == "." || call.ContentLength < 0 { // a browser knows the length of a file
			return nil, badRequest(name)
		}
		if call.ContentLength > maxUploadMiB<<20 {
			return nil, shop.Fail(shop.TooLarge, "app.upload_too_large", shop.Facts{"MiB": maxUploadMiB})
		}
		mu.Lock()
		defer mu.Unlock()
		sum := call.ContentLength
		if query.Has("more") {
			sum += picked
		}
		if sum > maxUploadMiB<<20 {
			return nil, shop.Fail(shop.TooLarge, "upload.too_many", shop.Facts{"MiB": maxUploadMiB})
		}
		content := make(Upload, call.ContentLength)
		if _, err := io.ReadFull(call.Body, content); err != nil {
			return nil, err
		}
		picked = sum
		return respond(call.Context(), upload{file, content, query})
	}}
}
