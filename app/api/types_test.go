package api

import (
	"flag"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tanda/app/api/typescript"
	"tanda/backend/shop"
)

var update = flag.Bool("update", false, "rewrite the screens' generated types")

func TestGeneratedTypesAreCurrent(t *testing.T) {
	const path = "../../frontend/src/api/types.gen.ts"
	bodies := map[string]typescript.Route{}
	for name, route := range openApp(t, Config{}).routes {
		bodies[name] = typescript.Route{Request: route.request, Response: route.response}
	}
	want, err := typescript.Generator{Module: "tanda", Root: "../..", Fixed: map[reflect.Type]string{
		reflect.TypeFor[shop.Maybe[int64]]():   "number | null",
		reflect.TypeFor[shop.Maybe[float64]](): "number | null",
		reflect.TypeFor[time.Time]():           "string",
		reflect.TypeFor[Upload]():              "Blob /* the raw body, with ?name=; in a browser only */",
	}}.Generate(bodies)
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%s is stale: run \"go generate ./app/api\"\n%s", path, diff)
	}
}
