package api

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"reflect"
	"runtime/debug"

	// Unlike encoding/json, it writes a nil slice as [], which the generated types promise.
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tanda/backend/shop"
	"tanda/backend/words"
)

const maxRequestBytes = 1 << 20

// None is the body of a call or an answer that has nothing to say.
type None struct{}

// Page is a stretch of a long list.
type Page struct {
	Offset int `json:"offset"`
	Limit  int `json:"limit"` // at most 500
}

func (p Page) bounded() (offset, limit int) { return max(p.Offset, 0), min(max(p.Limit, 0), 500) }

// Failure is an error in the owner's language.
type Failure struct {
	Code    shop.Code `json:"code"`
	Message string    `json:"message"`
}

func explain(err error, language words.Language) *Failure {
	if err == nil {
		return nil
	}
	return &Failure{Code: shop.CodeOf(err), Message: language.Explain(err)}
}

// route keeps the types of a call beside it, for the generator of the screens' types.
type route struct {
	request, response reflect.Type
	serve             func(*http.Request) (any, error)
}

type routes map[string]route

// answer is the function of a route.
type answer[Request, Response any] = func(context.Context, Request) (Response, error)

// handle makes a typed function a route.
func handle[Request, Response any](r routes, name string, respond answer[Request, Response]) {
	r[name] = route{reflect.TypeFor[Request](), reflect.TypeFor[Response](), func(call *http.Request) (any, error) {
		var request Request
		body := http.MaxBytesReader(nil, call.Body, maxRequestBytes)
		// The decoder's error can quote the body, which can hold a password or the key.
		if json.UnmarshalRead(body, &request, json.RejectUnknownMembers(true)) != nil {
			return nil, badRequest(name)
		}
		return respond(call.Context(), request)
	}}
}

func badRequest(route string) error {
	return shop.Fail(shop.Usage, "app.bad_request", shop.Facts{"Route": route})
}

type router struct {
	routes   routes
	language func() words.Language
	log      *slog.Logger
}

func (r router) ServeHTTP(w http.ResponseWriter, call *http.Request) {
	err := survive(r.log, func() error {
		route, known := r.routes[call.URL.Path]
		if !known || call.Method != http.MethodPost {
			return shop.Fail(shop.NotFound, "app.bad_request", shop.Facts{"Route": call.URL.Path})
		}
		response, err := route.serve(call)
		if err != nil {
			return err
		}
		if file, isFile := response.(attachment); isFile {
			file.send(w)
			return nil
		}
		body, err := encode(response)
		if err == nil {
			reply(w, http.StatusOK, body)
		}
		return err
	})
	if err != nil {
		replyFailure(w, statusOf(err), explain(err, r.language()))
	}
}

func replyFailure(w http.ResponseWriter, status int, failure *Failure) {
	body, _ := encode(map[string]*Failure{"error": failure}) // two strings always encode
	reply(w, status, body)
}

func reply(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the page has gone
}

func encode(value any) ([]byte, error) {
	return json.Marshal(value, jsontext.AllowInvalidUTF8(true)) // a file's name can be any bytes
}

func statusOf(err error) int {
	switch shop.CodeOf(err) {
	case shop.Usage:
		return http.StatusBadRequest
	case shop.NotFound:
		return http.StatusNotFound
	case shop.Internal:
		return http.StatusInternalServerError
	}
	return http.StatusUnprocessableEntity
}

// survive turns a panic into an error, since in the window it would end the process.
func survive(log *slog.Logger, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("recovered from a panic", "cause", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return work()
}
